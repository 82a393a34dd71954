#include "io/first_line.hpp"

#include <algorithm>

#include "io/moving_ai.hpp"
#include "io/text.hpp"

namespace manystar {
namespace {

/// Whether the line can only be the beginning of one of the formats.
bool opens_format(std::string_view line) {
  std::string start = lower_case(trim(line).substr(0, 16));
  std::replace(start.begin(), start.end(), '\t', ' ');
  const bool gives_size = (start.starts_with("height ") || start.starts_with("width ")) &&
                          to_number<int>(trim(start.substr(6)));
  return gives_size || start == "type octile" || start.starts_with("p sp ") ||
         start.starts_with("p aux ") || start.starts_with("%%matrixmarket") ||
         is_scenario_version(line);
}

}  // namespace

void skip_title(LineReader& lines) {
  std::string_view rest = lines.buffered();
  for (int filled = 0, count = 0; filled <= most_title_lines && !rest.empty(); ++count) {
    const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
    const std::string_view line = trim(rest.substr(0, end));
    if (opens_format(line)) return lines.skip(lines.buffered().size() - rest.size(), count);
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    if (!line.empty() && is_digit(line.front()) && is_digit(line.back())) return;
    filled += line.empty() ? 0 : 1;
    rest.remove_prefix(std::min(end + (rest.substr(end).starts_with("\r\n") ? 2 : 1), rest.size()));
  }
}

std::string_view first_line_of(LineReader& lines) {
  skip_title(lines);
  const auto line = lines.next_filled();
  if (!line) throw InputError("the file is empty");
  return *line;
}

}  // namespace manystar
