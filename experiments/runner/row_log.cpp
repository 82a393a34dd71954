#include "runner/row_log.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "io/output_file.hpp"
#include "manystar/error.hpp"

namespace manystar::experiments {

RowLog::RowLog(const std::filesystem::path& folder, std::string fingerprint)
    : path_(folder / "rows.jsonl"),
      fingerprint_(std::move(fingerprint)),
      file_(nullptr, std::fclose) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) fail_to_write(folder.string(), error.value());
  file_.reset(std::fopen(path_.c_str(), "ae"));
  if (!file_) fail_to_write(path_.string(), errno);
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(fmt::format("another run is writing {}", path_.string()));
  }
  read_rows();
}

void RowLog::read_rows() {
  std::ifstream stream(path_);
  std::uintmax_t whole_bytes = 0;
  for (std::string line; std::getline(stream, line); whole_bytes += line.size() + 1) {
    const auto reject = [&](std::string_view cause) {
      throw InputError(
          fmt::format("{}:{}: {}; choose another folder", path_.string(), rows_.size() + 1, cause));
    };
    Json row = Json::parse(line, nullptr, false);
    // An interrupted write leaves the beginning of a row, and that run is done again.
    if (stream.eof() && row.is_discarded() && line.starts_with('{')) {
      return std::filesystem::resize_file(path_, whole_bytes);
    }
    if (!row.is_object() || row["format"] != format_version)
      reject("this version cannot read the row");
    if (row["fingerprint"] != fingerprint_) reject("the row is from another experiment");
    if (stream.eof()) std::fputc('\n', file_.get());
    rows_.push_back(std::move(row));
  }
}

bool RowLog::has(const Json& key) const {
  // Compared as stored, where bytes that are not UTF-8 have been replaced.
  const Json stored = Json::parse(to_line(key));
  const auto fields = stored.items();
  return std::any_of(rows_.begin(), rows_.end(), [&](const Json& row) {
    return std::all_of(fields.begin(), fields.end(), [&](const auto& field) {
      return row.value(field.key(), Json()) == field.value();
    });
  });
}

void RowLog::append(const Json& fields) {
  Json row = {{"format", format_version}, {"fingerprint", fingerprint_}};
  row.update(fields);
  const std::string line = to_line(row);
  if (std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0 ||
      fsync(fileno(file_.get())) != 0) {
    fail_to_write(path_.string(), errno);
  }
  rows_.push_back(Json::parse(line));
}

}  // namespace manystar::experiments
