// Judges answers from the map's cells alone. It shares no search, queue or move-table code with
// the solvers, so that a fault in them cannot hide here too.
#pragma once

#include <span>
#include <string>

#include "manystar/check.hpp"

namespace manystar {

struct Answer {
  Status status;
  Cost cost;
  std::span<const Node> path;
};

/// What is wrong with an answer; empty if nothing is.
std::string find_fault(const Map& map, const Options& options, const Guarantee& guarantee,
                       const Query& query, const Answer& answer, const Optimum& optimum);

}  // namespace manystar
