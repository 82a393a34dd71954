#include "runner/row_log.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <sstream>

#include "io/output_file.hpp"
#include "manystar/error.hpp"

namespace manystar::experiments {

namespace fs = std::filesystem;

RowLog::RowLog(fs::path path, std::string fingerprint)
    : path_(std::move(path)), fingerprint_(std::move(fingerprint)), file_(nullptr, std::fclose) {
  std::error_code error;
  fs::create_directories(path_.parent_path(), error);
  if (error) fail_to_write(path_.parent_path().string(), error.value());
  check_other_shards();
  file_.reset(std::fopen(path_.c_str(), "a+e"));
  if (!file_) fail_to_write(path_.string(), errno);
  // A run's process does not inherit this kind of lock. Closing any handle of the file ends it.
  if (lockf(fileno(file_.get()), F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN))
    throw InputError(fmt::format("another run is writing {}", path_.string()));
  read_rows();
}

void RowLog::check(const Json& row, const fs::path& file, std::size_t line) const {
  const bool is_readable = row.is_object() && row.value("format", Json()) == format_version &&
                           row.value("map", Json()).is_string() && row.contains("name") &&
                           row.contains("repetition") && row.contains("status");
  if (is_readable && row.value("fingerprint", Json()) == fingerprint_) return;
  throw InputError(fmt::format(
      "{}:{}: {}; choose another folder", file.string(), line,
      is_readable ? "the row is from another experiment" : "this version cannot read the row"));
}

void RowLog::check_other_shards() const {
  for (const auto& entry : fs::directory_iterator(path_.parent_path())) {
    const fs::path& file = entry.path();
    if (file.filename() == path_.filename() || !file.stem().string().starts_with("rows") ||
        file.extension() != ".jsonl")
      continue;
    std::ifstream stream(file);
    if (std::string line; std::getline(stream, line) && !stream.eof())
      check(Json::parse(line, nullptr, false), file, 1);
  }
}

void RowLog::read_rows() {
  std::string text(fs::file_size(path_), '\0');
  text.resize(std::fread(text.data(), 1, text.size(), file_.get()));
  std::fseek(file_.get(), 0, SEEK_END);
  std::istringstream stream(text);
  std::uintmax_t whole_bytes = 0;
  for (std::string line; std::getline(stream, line); whole_bytes += line.size() + 1) {
    Json row = Json::parse(line, nullptr, false);
    // An interrupted write leaves the beginning of a row, and that run is done again.
    if (stream.eof() && row.is_discarded() && line.starts_with('{'))
      return fs::resize_file(path_, whole_bytes);
    check(row, path_, rows_.size() + 1);
    if (stream.eof()) std::fputc('\n', file_.get()), std::fflush(file_.get());
    keep(std::move(row));
  }
}

void RowLog::keep(Json row) {
  positions_[to_line({row["repetition"], row["map"], row["name"]})] = rows_.size();
  rows_.push_back(std::move(row));
}

const Json* RowLog::find(const std::string& map, const std::string& name,
                         unsigned repetition) const {
  const auto position = positions_.find(to_line({repetition, map, name}));
  return position == positions_.end() ? nullptr : &rows_[position->second];
}

void RowLog::append(const Json& fields) {
  Json row = {{"format", format_version}, {"fingerprint", fingerprint_}};
  row.update(fields);
  const std::string line = to_line(row);
  if (std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0 ||
      fsync(fileno(file_.get())) != 0) {
    fail_to_write(path_.string(), errno);
  }
  keep(Json::parse(line));
}

}  // namespace manystar::experiments
