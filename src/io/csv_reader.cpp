#include "io/csv_reader.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "io/text.hpp"

namespace manystar {
namespace {

constexpr std::size_t longest_record = std::size_t{1} << 20;

}  // namespace

CsvReader::CsvReader(LineReader& lines, std::string_view first_line,
                     std::span<const std::string_view> required)
    : lines_(lines) {
  const std::string first = in_quotes(first_line);
  std::optional<std::string_view> line = first_line;
  for (int count = 0; line && count <= most_title_lines; ++count, line = lines.next_filled()) {
    for (const char separator : {',', ';', '\t'}) {
      if (try_header(*line, separator, required)) return;
    }
  }
  throw InputError(fmt::format("no header with the columns {} so far; the file begins with {}",
                               fmt::join(required, ","), first));
}

bool CsvReader::try_header(std::string_view line, char separator,
                           std::span<const std::string_view> required) {
  separator_ = separator;
  // NumPy writes the header as a comment.
  if (!split_quoted(line.starts_with("# ") ? line.substr(2) : line)) return false;
  header_.clear();
  for (const std::string_view field : fields_) header_.push_back(lower_case(trim(field)));
  return std::all_of(required.begin(), required.end(),
                     [this](std::string_view name) { return find_column(name).has_value(); });
}

std::optional<std::size_t> CsvReader::find_column(std::string_view name) const {
  if (std::count(header_.begin(), header_.end(), name) > 1) {
    throw InputError(fmt::format("the header has the column '{}' twice", name));
  }
  const auto match = std::find(header_.begin(), header_.end(), name);
  if (match == header_.end()) return std::nullopt;
  return static_cast<std::size_t>(match - header_.begin());
}

bool CsvReader::split_quoted(std::string_view record) {
  fields_.clear();
  unquoted_.clear();
  unquoted_.reserve(record.size());  // the fields point into it
  for (std::size_t at = 0; at <= record.size(); ++at) {
    const std::size_t begin = unquoted_.size();
    at = std::min(record.find_first_not_of(' ', at), record.size());
    for (bool reopened = false; at < record.size() && record[at] == '"'; reopened = true) {
      const std::size_t closing = record.find('"', at + 1);
      if (closing == std::string_view::npos) return false;
      if (reopened) unquoted_ += '"';
      unquoted_ += record.substr(at + 1, closing - at - 1);
      at = closing + 1;
    }
    const std::size_t end = std::min(record.find(separator_, at), record.size());
    unquoted_ += trim(record.substr(at, end - at));
    fields_.push_back(std::string_view(unquoted_).substr(begin));
    at = end;
  }
  return true;
}

void CsvReader::split_row(std::string_view line) {
  if (line.find('"') == std::string_view::npos) {
    fields_.clear();
    const char* const end = line.data() + line.size();
    for (const char* at = line.data();; ++at) {
      const char* const begin = at;
      at = std::find(at, end, separator_);
      fields_.push_back(trim({begin, at}));
      if (at == end) return;
    }
  }
  std::string record(line);
  for (bool may_close = true; !may_close || !split_quoted(record);) {
    const auto more = lines_.next();
    if (!more || record.size() > longest_record) {
      throw InputError("a quote is never closed in the row that begins " + in_quotes(record));
    }
    record.append("\n").append(*more);
    may_close = more->find('"') != std::string_view::npos;
  }
}

bool CsvReader::next_row() {
  while (const auto line = lines_.next()) {
    split_row(*line);
    while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
    if (fields_.size() > header_.size()) {
      throw InputError(fmt::format("the row has {} fields, but the header has {}", fields_.size(),
                                   header_.size()));
    }
    if (!fields_.empty()) return true;
  }
  return false;
}

void CsvReader::reject(std::size_t column, std::string_view problem) const {
  throw InputError(fmt::format("{} is {}, {}", header_[column], in_quotes(text(column)), problem));
}

std::int64_t CsvReader::whole_number(std::size_t column) const {
  if (const auto number = to_number<std::int64_t>(text(column))) return *number;
  if (const auto number = to_whole_number(
          with_decimal_point(trim(text(column)), header_[column], separator_ != ',')))
    return *number;
  reject(column, "but must be a whole number");
}

std::optional<double> CsvReader::real_number(std::size_t column) const {
  if (text(column).empty()) return std::nullopt;
  if (const auto number =
          to_number<double>(with_decimal_point(trim(text(column)), header_[column], false)))
    return number;
  reject(column, "but must be a number");
}

}  // namespace manystar
