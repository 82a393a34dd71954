#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "manystar/map.hpp"
#include "manystar/observer.hpp"

namespace manystar {

struct Plan {
  Status status;
  /// Infinite unless found.
  double cost;
  /// By this call alone.
  std::uint64_t expanded;
};

/// Keeps an agent's shortest path to one goal right while the agent moves and the grid changes,
/// with D* Lite. It edits its own copy of the grid. A point outside the grid is an `InputError`.
class Replanner {
 public:
  Replanner(const Map& map, Point agent, Point goal, Moves moves = Moves::octile);
  Replanner(Replanner&&) noexcept;
  Replanner& operator=(Replanner&&) noexcept;
  ~Replanner();

  /// The agent may go anywhere, on the path or off it.
  void move_to(Point cell);
  void block(Point cell);
  /// The cell gets the weight that it last had, or the grid's lightest if it never had one.
  void free(Point cell);
  /// Frees the cell too. A grid's first unequal weight, or a new lightest, restarts the search.
  void set_weight(Point cell, double weight);

  /// Repairs as much of the last search as the changes since call for.
  Plan plan(Observer* observer = nullptr);
  /// These plan first. They are empty if there is no path, and there is no step from the goal.
  std::optional<Point> next_step();
  std::vector<Point> path();

  /// The grid as it is now.
  Map map() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace manystar
