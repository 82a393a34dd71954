#pragma once

#include <vector>

#include "manystar/graph.hpp"
#include "search/jump_scanner.hpp"

namespace manystar::hubs {

/// Finds the corners that a cell reaches by every line of the fewest moves, with no other corner on
/// any of them. Those links keep all distances (the simple subgoal graph of Uras, Koenig and
/// Hernández, 2013).
class CornerFinder {
 public:
  CornerFinder(const JumpScanner& scanner, bool four);

  /// Replaces `found` with the corners' cells.
  void find(Node cell, std::vector<Node>& found) const;

  /// The arcs between all corners, numbered as the scanner numbers them.
  Adjacency graph() const;

 private:
  /// How many cells, neither blocked nor corners, lie next in a straight direction.
  int clearance(Node cell, int d) const;
  bool is_corner(Node cell, int d, int steps) const;
  void sweep(Node cell, int d, int straight, std::vector<Node>& found) const;

  const JumpScanner& scanner_;
  bool four_;
  BitMatrix plain_;
  BitMatrix plain_transposed_;
};

}  // namespace manystar::hubs
