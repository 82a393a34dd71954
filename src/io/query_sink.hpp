#pragma once

#include <functional>

#include "manystar/io.hpp"

namespace manystar {

/// Collects what a reader finds, and hands it on a chunk at a time.
struct QuerySink {
  QuerySet set;
  std::size_t chunk_size;
  std::function<void(QuerySet&)> take;

  /// Call before adding each row, so that the last chunk is never empty unless the file is.
  QuerySet& next_row() {
    if (set.queries.size() == chunk_size) flush();
    return set;
  }

  void flush() {
    take(set);
    set.queries.clear();
    set.ids.clear();
    set.optima.clear();
  }
};

}  // namespace manystar
