#pragma once

#include <span>
#include <string>

#include "io/output_file.hpp"
#include "manystar/results.hpp"

namespace manystar {

enum class RowFormat : std::uint8_t { csv, jsonl };

/// Writes one row a query, batch after batch, formatting on the current arena's threads.
class ResultWriter {
 public:
  ResultWriter(OutputFile& file, RowFormat format, bool with_paths);

  /// Without `ids`, rows are numbered.
  void write(const Results& results, std::span<const std::string> ids);

 private:
  void append_csv(std::string& out, const Results& results, std::size_t i) const;
  void append_json(std::string& out, const Results& results, std::size_t i) const;

  OutputFile& file_;
  RowFormat format_;
  std::span<const std::string> ids_;
  bool with_paths_;
  std::size_t rows_written_ = 0;
};

}  // namespace manystar
