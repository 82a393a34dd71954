#pragma once

#include <functional>
#include <span>
#include <string>

#include "manystar/results.hpp"

namespace manystar {

enum class RowFormat : std::uint8_t { csv, jsonl };

using TextSink = std::function<void(std::string_view)>;

/// What the rows are called: the query file's own ids, or without those their numbers.
struct RowIds {
  std::size_t first_number;
  std::span<const std::string> own;
};

/// Writes one row a query, formatting on the current arena's threads.
struct ResultWriter {
  RowFormat format;
  bool with_paths;

  std::string_view header() const {
    return format == RowFormat::csv ? "id,status,cost,expanded,path\n" : "";
  }
  void write(const Results& results, RowIds ids, const TextSink& sink) const;
};

}  // namespace manystar
