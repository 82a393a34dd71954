// Fields of uniform grids on which every move is equally long: many goals at once in SIMD lanes
// where that converges quickly, and otherwise breadth-first search.

#include <cstring>
#include <optional>

#include "field/engines.hpp"
#include "field/goal_lanes.hpp"
#include "field/host_engine.hpp"
#include "search/jump_scanner.hpp"
#include "search/problems.hpp"
#include "system/simd.hpp"

namespace manystar {
namespace {

struct StepsProblem : GridProblem<UniformCosts> {
  Map map;
  bool uses_lanes;
  /// Scattered obstacles make branches unpredictable.
  bool avoids_branches;
};

/// The greatest value of `Steps` stands for no path.
template <class Steps>
bool write_steps(const TableOutput& table, std::size_t first, std::span<const Steps> steps,
                 double step_length) {
  return table.write(first, steps.size(), [=](std::size_t i) {
    return steps[i] * step_length + (steps[i] == Steps(~0U) ? double{INFINITY} : 0);
  });
}

MANYSTAR_WIDE_LOOPS bool write_lane(const TableOutput& table, std::size_t first,
                                    std::span<const std::uint16_t> steps, double step_length) {
  if (table.type() == FieldType::float32 && step_length == 1) {
    std::transform(steps.begin(), steps.end(), reinterpret_cast<float*>(table.distances()) + first,
                   [](std::uint16_t count) {
                     return count == GoalLanes::no_path ? INFINITY : static_cast<float>(count);
                   });
    return true;
  }
  if (table.type() != FieldType::uint16 || step_length != 1)
    return write_steps(table, first, steps, step_length);
  std::memcpy(table.distances() + first * sizeof steps[0], steps.data(), steps.size_bytes());
  return true;
}

MANYSTAR_WIDE_LOOPS bool write_row(const TableOutput& table, std::size_t first,
                                   std::span<const std::uint32_t> steps, double step_length) {
  return write_steps(table, first, steps, step_length);
}

class BreadthFirstField final : public FieldSearch {
 public:
  explicit BreadthFirstField(const StepsProblem& problem)
      : problem_(problem),
        grid_(problem.map.grid()),
        width_(static_cast<std::size_t>(grid_.width())),
        steps_(problem.domain.slot_count()),
        queue_(problem.domain.slot_count() + 1) {
    if (problem.uses_lanes) lanes_.emplace(grid_);
  }

  static std::size_t bytes(const StepsProblem& problem) {
    return 8 * problem.domain.slot_count() +
           (problem.uses_lanes ? GoalLanes::bytes(problem.map.grid()) : 0);
  }

  void each(std::span<const Node> goals, const TableOutput& first, bool alone) override {
    const bool worth_lanes = lanes_ && goals.size() >= GoalLanes::lanes / 4;
    if (!worth_lanes || !lanes_->measure(goals)) {
      if (worth_lanes) lanes_.reset();
      return FieldSearch::each(goals, first, alone);
    }
    counts.counters["fields_in_lanes"] += goals.size();
    std::vector<std::uint16_t> rows(GoalLanes::lanes * lanes_->row_pitch());
    for (int y = 0; y < grid_.height(); ++y) {
      lanes_->copy_row(y, rows.data());
      for (std::size_t lane = 0; lane < goals.size(); ++lane) {
        first.require_fit(write_lane(first + lane, y * width_,
                                     {&rows[lane * lanes_->row_pitch()], width_},
                                     grid_.scale().length));
      }
    }
  }

  void nearest(std::span<const Node> sources, const TableOutput& table, bool /*alone*/) override {
    problem_.avoids_branches ? search<true>(sources) : search<false>(sources);
    for (int y = 0; y < grid_.height(); ++y) {
      const std::size_t row = y * problem_.domain.stride;
      table.require_fit(write_row(table, y * width_, {&steps_[row], width_}, grid_.scale().length));
      for (std::size_t x = 0; table.wants_flow() && x < width_; ++x)
        table.flow<std::int8_t>()[y * width_ + x] = next_move(row + x);
    }
  }

 private:
  static constexpr std::uint32_t no_path = UINT32_MAX;

  template <bool avoids_branches>
  [[gnu::flatten]] void search(std::span<const Node> sources) {
    const UniformGridDomain domain = problem_.domain;
    std::uint32_t* const steps = steps_.data();
    std::uint32_t* const queue = queue_.data();
    std::fill(steps_.begin(), steps_.end(), no_path);
    std::size_t reached = 0;
    const auto reach = [&](std::size_t slot, std::uint32_t count) {
      const std::uint32_t before = steps[slot];
      if (!avoids_branches && before != no_path) return;
      steps[slot] = avoids_branches ? std::min(before, count) : count;
      queue[reached] = static_cast<std::uint32_t>(slot);
      reached += static_cast<std::size_t>(before == no_path);
    };
    for (const Node source : sources) reach(domain.slot(source), 0);
    for (std::size_t next = 0; next < reached; ++next) {
      const std::size_t slot = queue[next];
      const unsigned legal = domain.legal[slot];
      const std::uint32_t count = steps[slot] + 1;
      const auto follow = [&](int d) {
        const std::size_t is_legal = (legal >> d) & 1;
        // A move that is not legal stays put.
        if (avoids_branches || is_legal != 0)
          reach(slot + (avoids_branches ? domain.slot_step(d) & -is_legal : domain.slot_step(d)),
                count);
      };
      follow(0), follow(1), follow(2), follow(3);
      if (legal > 15) follow(4), follow(5), follow(6), follow(7);
    }
    counts.expanded += reached;
  }

  std::int8_t next_move(std::size_t slot) const {
    for (std::int8_t d = 0; d < direction_count; ++d) {
      const bool is_legal = ((problem_.domain.legal[slot] >> d) & 1) != 0;
      if (is_legal && steps_[slot + problem_.domain.slot_step(d)] < steps_[slot]) return d;
    }
    return -1;
  }

  const StepsProblem& problem_;
  const Grid& grid_;
  std::size_t width_;
  Buffer<std::uint32_t> steps_;
  Buffer<std::uint32_t> queue_;
  std::optional<GoalLanes> lanes_;
};

}  // namespace

std::unique_ptr<FieldEngine> breadth_first_field_engine(const Map& map,
                                                        const FieldOptions& options) {
  const bool uses_lanes = options.search.moves == Moves::four && !options.flow &&
                          GoalLanes::bytes(map.grid()) <= options.max_bytes;
  const StepsProblem problem = {grid_problem<UniformCosts>(map, {.moves = options.search.moves}),
                                map, uses_lanes,
                                count_corners(map.grid()) > map.grid().cell_count() / 16};
  return std::make_unique<SharedFieldEngine<BreadthFirstField, StepsProblem>>(
      map, options, problem, uses_lanes ? GoalLanes::lanes : 1);
}

}  // namespace manystar
