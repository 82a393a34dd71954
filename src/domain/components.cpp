#include "domain/components.hpp"

#include "domain/disjoint_sets.hpp"

namespace manystar {
namespace {

BitMatrix run_starts(const BitMatrix& free) {
  BitMatrix starts(free.width(), free.height());
  for (int y = 0; y < free.height(); ++y) {
    for (std::ptrdiff_t i = 0; i < free.words_per_row(); ++i) {
      starts.row(y)[i] = free.row(y)[i] & ~free.shifted(i, y, -1);
    }
  }
  return starts;
}

}  // namespace

Components::Components(const Map& map) : runs_(run_starts(map.grid().free_cells())) {
  const BitMatrix& free = map.grid().free_cells();
  const BitMatrix& starts = runs_.bits();
  DisjointSets sets(runs_.count());
  for (int y = 1; y < free.height(); ++y) {
    // Two runs first touch where one of them starts.
    const auto first_contacts = [&](std::ptrdiff_t i) {
      return free.row(y)[i] & free.row(y - 1)[i] & (starts.row(y)[i] | starts.row(y - 1)[i]);
    };
    for_each_bit(free.words_per_row(), first_contacts,
                 [&](int x) { sets.join(runs_.number(x, y - 1), runs_.number(x, y)); });
  }
  component_of_run_ = std::move(sets).numbered();
}

}  // namespace manystar
