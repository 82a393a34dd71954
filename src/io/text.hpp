#pragma once

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "manystar/error.hpp"

namespace manystar {

inline bool is_blank(char c) { return c == ' ' || c == '\t'; }

inline std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text);

/// Replaces `words` with the parts of `line` between spaces and tabs.
void split_words(std::string_view line, std::vector<std::string_view>& words);

/// The same, unless a comma or a semicolon follows the first word, and so separates them all.
void split_row(std::string_view line, std::vector<std::string_view>& words);

/// A user's text, cut short and with control characters escaped, in quotes for a message.
std::string in_quotes(std::string_view text);

/// Empty unless the whole text is one number that fits.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  if (text.size() > 1 && text.front() == '+' && text[1] != '-') text.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// Also takes a whole number that is spelled as a real one: 12.0, 1.2e1.
std::optional<std::int64_t> to_whole_number(std::string_view text);

/// Throws `InputError`, naming `what`.
template <class Number>
Number parse_number(std::string_view text, std::string_view what) {
  if (const auto number = to_number<Number>(trim(text))) return *number;
  const char* kind = std::is_floating_point_v<Number> ? "a number"
                     : std::is_signed_v<Number>       ? "a whole number"
                                                      : "a whole number, not negative";
  throw InputError(fmt::format("{} must be {}, but is {}", what, kind, in_quotes(text)));
}

/// Replaces a decimal comma. Throws `InputError`, naming `what`, if it could group thousands
/// instead.
std::string with_decimal_point(std::string_view text, std::string_view what, bool point_may_group);

/// From a file, where it may have a decimal comma.
double parse_real_number(std::string_view text, std::string_view what);

bool parse_switch(std::string_view text, std::string_view what);

/// The value that marks an array's blocked cells: a number, `true` or `false`.
double parse_blocked(std::string_view text);

/// Throws `InputError`, naming `what`.
std::int64_t parse_whole_number(std::string_view text, std::string_view what);

/// Returns bytes.
inline std::size_t parse_megabytes(std::string_view text) {
  return std::size_t{parse_number<std::uint32_t>(text, "--max-memory")} * 1000000;
}

/// Reads `WxH`, and checks it against the limits of a grid.
std::pair<int, int> parse_size(std::string_view text);

}  // namespace manystar
