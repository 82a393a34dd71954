#include "io/text.hpp"

#include <algorithm>
#include <cmath>

#include "manystar/grid.hpp"

namespace manystar {
namespace {

/// Whether the mark could as well separate thousands as begin a fraction, as in 1,250.
bool could_group_thousands(std::string_view text, char mark) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t at = text.find(mark);
  return at >= 1 && at <= 3 && text.size() == at + 4 && text.front() != '0' &&
         text.find_first_not_of("0123456789", at + 1) == std::string_view::npos;
}

void require_no_grouping(std::string_view text, std::string_view what, bool point_may_group) {
  if (could_group_thousands(text, ',') || (point_may_group && could_group_thousands(text, '.'))) {
    throw InputError(fmt::format(
        "{} is {}, which could be thousands or a fraction; write it without a separator", what,
        in_quotes(text)));
  }
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

void split_words(std::string_view line, std::vector<std::string_view>& words) {
  words.clear();
  const char* const end = line.data() + line.size();
  for (const char* at = line.data(); (at = std::find_if_not(at, end, is_blank)) != end;) {
    const char* const start = at;
    at = std::find_if(at, end, is_blank);
    words.emplace_back(start, at);
  }
}

void split_row(std::string_view line, std::vector<std::string_view>& words) {
  line = trim(line.substr(0, line.find_last_not_of(",; \t") + 1));
  const std::size_t first_gap = line.find_first_of(",; \t");
  if (first_gap == std::string_view::npos || is_blank(line[first_gap]))
    return split_words(line, words);
  words.clear();
  for (std::size_t at = 0, end = 0; end != std::string_view::npos; at = end + 1) {
    end = line.find(line[first_gap], at);
    words.push_back(trim(line.substr(at, end - at)));
    // Where semicolons separate, points often group thousands.
    if (line[first_gap] == ';') require_no_grouping(words.back(), "a field", true);
  }
}

std::string with_decimal_point(std::string_view text, std::string_view what, bool point_may_group) {
  require_no_grouping(text, what, point_may_group);
  std::string number(text);
  std::replace(number.begin(), number.end(), ',', '.');
  return number;
}

double parse_real_number(std::string_view text, std::string_view what) {
  if (const auto number = to_number<double>(text)) return *number;
  if (const auto number = to_number<double>(with_decimal_point(text, what, false))) return *number;
  throw InputError(fmt::format("{} must be a number, but is {}", what, in_quotes(text)));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string shown = "'";
  for (const char c : text.substr(0, longest)) {
    const auto byte = static_cast<unsigned char>(c);
    shown += byte < 0x20 || byte >= 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  return shown + (text.size() > longest ? "...'" : "'");
}

std::optional<std::int64_t> to_whole_number(std::string_view text) {
  if (const auto whole = to_number<std::int64_t>(text)) return whole;
  const auto real = to_number<double>(text);
  if (!real || *real != std::trunc(*real) || std::abs(*real) >= 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(*real);
}

bool parse_switch(std::string_view text, std::string_view what) {
  const std::string word = lower_case(text);
  if (word != "true" && word != "false") {
    throw InputError(fmt::format("{} must be true or false, but is {}", what, in_quotes(text)));
  }
  return word == "true";
}

double parse_blocked(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "false") return word == "true" ? 1 : 0;
  return parse_number<double>(text, "the blocked value");
}

std::int64_t parse_whole_number(std::string_view text, std::string_view what) {
  if (const auto number = to_whole_number(text)) return *number;
  throw InputError(fmt::format("{} must be a whole number, but is {}", what, in_quotes(text)));
}

std::pair<int, int> parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) {
    throw InputError(fmt::format("a size must look like 512x256, but is {}", in_quotes(text)));
  }
  const auto width = parse_number<std::int64_t>(text.substr(0, cross), "the width");
  const auto height = parse_number<std::int64_t>(text.substr(cross + 1), "the height");
  Grid::check_size(width, height);
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace manystar
