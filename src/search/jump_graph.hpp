#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/jump_scanner.hpp"

namespace manystar {

/// A cell at which a scan ends, with its corner's number and the direction of arrival.
struct JumpPoint {
  Node cell;
  std::uint32_t corner_and_arrival;

  static JumpPoint at(const JumpScanner& scanner, Node cell, int arrival) {
    return {cell, 4 * scanner.corners().number(cell) + static_cast<std::uint32_t>(arrival)};
  }
  std::uint32_t corner() const { return corner_and_arrival / 4; }
  int arrival() const { return static_cast<int>(corner_and_arrival % 4); }
};

/// The successors of every jump point, scanned once and kept in scanning order.
class JumpGraph {
 public:
  /// Empty if there would be more than `max_arcs`, as between long staircase walls.
  static std::optional<JumpGraph> build(const JumpScanner& scanner, std::size_t max_arcs);

  std::span<const JumpPoint> successors(JumpPoint from) const {
    const std::uint32_t* first = &first_arc_[from.corner_and_arrival];
    return {arcs_.data() + first[0], arcs_.data() + first[1]};
  }

 private:
  Buffer<std::uint32_t> first_arc_;
  Buffer<JumpPoint> arcs_;
};

}  // namespace manystar
