#pragma once

#include <fmt/format.h>

#include <optional>
#include <string_view>
#include <vector>

#include "io/input_file.hpp"
#include "manystar/error.hpp"

namespace manystar {

/// Above a header.
inline constexpr int most_title_lines = 20;

/// The lines of a text file, whichever way they end, without a byte-order mark.
class LineReader {
 public:
  /// Returns `parse(reader)`, and puts the file and line before the message of any `InputError`.
  template <class Parse>
  static auto parse(const std::filesystem::path& path, const Parse& parse) {
    std::optional<LineReader> reader;
    try {
      return parse(reader.emplace(path));
    } catch (const InputError& error) {
      const std::size_t line = reader ? reader->line_number_ : 0;
      const std::string place = line > 0 ? fmt::format(":{}", line) : "";
      throw InputError(fmt::format("{}{}: {}", path.string(), place, error.what()));
    }
  }

  explicit LineReader(const std::filesystem::path& path);

  /// The view holds until the next call.
  std::optional<std::string_view> next();
  /// The next line that is not blank, without its trailing blanks.
  std::optional<std::string_view> next_filled();

  /// The buffered bytes from the next line on, for readers that take whole lines faster themselves.
  std::string_view buffered() const { return unread_; }
  void skip(std::size_t bytes, std::size_t lines) {
    unread_.remove_prefix(bytes);
    line_number_ += lines;
  }

  InputFile& file() { return file_; }

 private:
  bool refill();

  InputFile file_;
  std::vector<char> buffer_;
  std::string_view unread_;
  /// Spares most files a search for carriage returns in every line.
  bool has_carriage_return_ = false;
  std::size_t line_number_ = 0;
};

}  // namespace manystar
