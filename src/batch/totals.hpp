#pragma once

#include "manystar/results.hpp"

namespace manystar {

/// Calls `visit(name, value)` with the names that summaries use.
template <class Visit>
void for_each_total(const Totals& totals, const Visit& visit) {
  visit("queries", totals.queries);
  visit("found", totals.found);
  visit("limit_reached", totals.limit_reached);
  visit("expanded", totals.expanded);
  visit("generated", totals.generated);
  visit("reopened", totals.reopened);
  for (const auto& [name, count] : totals.counters) visit(name.c_str(), count);
  visit("solve_s", totals.solve_s);
  visit("transfer_s", totals.transfer_s);
}

}  // namespace manystar
