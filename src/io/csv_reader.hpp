#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/line_reader.hpp"

namespace manystar {

/// A table as spreadsheets and scripts save it: commas, semicolons or tabs, quoted fields, columns
/// in any order and letter case, and perhaps a title above the header.
class CsvReader {
 public:
  /// Finds the header that has the `required` columns, from `first_line` on.
  CsvReader(LineReader& lines, std::string_view first_line,
            std::span<const std::string_view> required);

  std::optional<std::size_t> find_column(std::string_view name) const;

  /// Skips empty rows. False at the end.
  bool next_row();

  std::string_view text(std::size_t column) const {
    return column < fields_.size() ? fields_[column] : std::string_view();
  }
  std::int64_t whole_number(std::size_t column) const;
  /// Empty for an empty field.
  std::optional<double> real_number(std::size_t column) const;

 private:
  bool try_header(std::string_view line, char separator,
                  std::span<const std::string_view> required);
  /// False if a quoted field is still open at the end.
  bool split_quoted(std::string_view record);
  void split_row(std::string_view line);
  [[noreturn]] void reject(std::size_t column, std::string_view problem) const;

  LineReader& lines_;
  char separator_ = ',';
  std::vector<std::string> header_;
  std::vector<std::string_view> fields_;
  std::string unquoted_;
};

}  // namespace manystar
