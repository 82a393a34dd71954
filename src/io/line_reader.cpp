#include "io/line_reader.hpp"

#include <algorithm>
#include <cstring>

#include "io/text.hpp"

namespace manystar {
namespace {

constexpr std::size_t longest_line = std::size_t{16} << 20;

}  // namespace

LineReader::LineReader(const std::filesystem::path& path) : file_(path), buffer_(1U << 17) {
  refill();
  if (unread_.starts_with("\xef\xbb\xbf")) unread_.remove_prefix(3);
  if (unread_.substr(0, 8).find('\0') != std::string_view::npos)
    throw InputError("it is not UTF-8 text");
}

bool LineReader::refill() {
  const std::size_t kept = unread_.size();
  if (kept > 0) std::memmove(buffer_.data(), unread_.data(), kept);
  if (kept >= longest_line) {
    ++line_number_;
    throw InputError(fmt::format("the line is longer than {} MiB", longest_line >> 20));
  }
  if (kept == buffer_.size()) buffer_.resize(2 * kept);
  const std::size_t added = file_.read(buffer_.data() + kept, buffer_.size() - kept);
  unread_ = {buffer_.data(), kept + added};
  has_carriage_return_ = unread_.find('\r') != std::string_view::npos;
  return added > 0;
}

std::optional<std::string_view> LineReader::next() {
  const auto line_end = [this] {
    if (!has_carriage_return_) return std::min(unread_.find('\n'), unread_.size());
    const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
    return static_cast<std::size_t>(std::find_if(unread_.begin(), unread_.end(), ends_line) -
                                    unread_.begin());
  };
  std::size_t end = line_end();
  // The byte after the line's end must be there too, to tell CR from CRLF.
  while (end + 1 >= unread_.size() && refill()) end = line_end();
  if (unread_.empty()) return std::nullopt;
  const std::string_view line = unread_.substr(0, end);
  const std::size_t ending = unread_.substr(end).starts_with("\r\n") ? 2 : 1;
  unread_.remove_prefix(std::min(end + ending, unread_.size()));
  ++line_number_;
  return line;
}

std::optional<std::string_view> LineReader::next_filled() {
  while (auto line = next()) {
    while (!line->empty() && is_blank(line->back())) line->remove_suffix(1);
    if (!line->empty()) return line;
  }
  return std::nullopt;
}

}  // namespace manystar
