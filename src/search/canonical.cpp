#include "search/canonical.hpp"

#include <algorithm>
#include <cstdlib>

namespace manystar {
namespace {

/// The cells around a node that its byte of legal moves proves to be free.
class Neighbourhood {
 public:
  Neighbourhood(Moves moves, unsigned legal) : moves_(moves) {
    for (int d = 0; d < direction_count; ++d) {
      free_[index(direction_dx(d), direction_dy(d))] = ((legal >> d) & 1) != 0;
    }
    free_[index(0, 0)] = true;
  }

  /// Whether the parent, one step against `arrival`, has a better way to the cell toward `d`.
  bool bypasses(int arrival, int d) const {
    const int x = -direction_dx(arrival);
    const int y = -direction_dy(arrival);
    const Node target = direction_step(d);
    if (cell_node(x, y) == target) return true;
    const Cost through_node = cost(arrival) + cost(d);
    for (int first = 0; first < direction_count; ++first) {
      if (!allows(x, y, first)) continue;
      const int via_x = x + direction_dx(first);
      const int via_y = y + direction_dy(first);
      if (cell_node(via_x, via_y) == target) return true;
      for (int last = 0; last < direction_count; ++last) {
        if (cell_node(via_x, via_y) + direction_step(last) != target) continue;
        const Cost around = cost(first) + cost(last);
        const bool better =
            around < through_node || (around == through_node && rank(last) > rank(d));
        if (better && allows(via_x, via_y, last)) return true;
      }
    }
    return false;
  }

 private:
  static int index(int x, int y) { return 3 * y + x + 4; }
  bool is_free(int x, int y) const {
    return std::abs(x) < 2 && std::abs(y) < 2 && free_[index(x, y)];
  }
  bool allows(int x, int y, int d) const {
    const int to_x = x + direction_dx(d);
    const int to_y = y + direction_dy(d);
    return (moves_ != Moves::four || !is_diagonal(d)) && is_free(to_x, to_y) && is_free(x, to_y) &&
           is_free(to_x, y);
  }
  Cost cost(int d) const { return is_diagonal(d) ? diagonal_cost(moves_) : straight_cost; }
  int rank(int d) const {
    return int{moves_ == Moves::four ? direction_dy(d) != 0 : !is_diagonal(d)};
  }

  Moves moves_;
  std::array<bool, 9> free_{};
};

}  // namespace

SuccessorTable all_successors() {
  SuccessorTable table{};
  for (auto& by_legal : table) {
    for (unsigned legal = 0; legal < 256; ++legal)
      by_legal[legal] = static_cast<std::uint8_t>(legal);
  }
  return table;
}

SuccessorTable canonical_successors(Moves moves) {
  SuccessorTable table = all_successors();
  for (unsigned legal = 0; legal < 256; ++legal) {
    const Neighbourhood around(moves, legal);
    for (int arrival = 0; arrival < direction_count; ++arrival) {
      if (((legal >> (arrival ^ 1)) & 1) == 0) continue;
      for (int d = 0; d < direction_count; ++d) {
        if (((legal >> d) & 1) != 0 && around.bypasses(arrival, d))
          table[arrival][legal] ^= 1U << d;
      }
    }
  }
  return table;
}

}  // namespace manystar
