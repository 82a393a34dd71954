#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "batch/summary.hpp"

namespace manystar::experiments {

/// An experiment's `rows.jsonl`. Each row reaches the disk before the next run begins, so that an
/// interrupted experiment can be resumed.
class RowLog {
 public:
  static constexpr int format_version = 1;

  /// Reads the rows that are there. Throws `InputError` if they are another experiment's, or if
  /// another process is adding to them.
  RowLog(const std::filesystem::path& folder, std::string fingerprint);

  const std::vector<Json>& rows() const { return rows_; }
  /// Whether a row has all the fields of `key`.
  bool has(const Json& key) const;
  void append(const Json& fields);

 private:
  void read_rows();

  std::filesystem::path path_;
  std::string fingerprint_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::vector<Json> rows_;
};

}  // namespace manystar::experiments
