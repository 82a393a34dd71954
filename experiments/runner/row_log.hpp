#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "batch/summary.hpp"

namespace manystar::experiments {

/// A file of rows. Each reaches the disk before the next run begins, so that an interrupted
/// experiment can be resumed.
class RowLog {
 public:
  static constexpr int format_version = 1;

  /// Reads the rows that are there. Throws `InputError` if they, or those of another shard in the
  /// folder, are another experiment's, or if another process is adding to them.
  RowLog(std::filesystem::path path, std::string fingerprint);

  const std::vector<Json>& rows() const { return rows_; }
  /// Null if the run has no row.
  const Json* find(const std::string& map, const std::string& name, unsigned repetition) const;
  void append(const Json& fields);

 private:
  void read_rows();
  void check_other_shards() const;
  void check(const Json& row, const std::filesystem::path& file, std::size_t line) const;
  void keep(Json row);

  std::filesystem::path path_;
  std::string fingerprint_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::vector<Json> rows_;
  std::map<std::string, std::size_t> positions_;
};

}  // namespace manystar::experiments
