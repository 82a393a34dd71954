// A* on a uniform grid over a `StepQueue`. The queue is exact and the heuristic consistent, so a
// cell's first pop is final: no g is stored, and a thread's whole state is a byte a cell.

#include "search/step_search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "manystar/core/labels.hpp"
#include "search/canonical.hpp"
#include "search/problems.hpp"
#include "search/shared_engine.hpp"
#include "search/step_queue.hpp"

namespace manystar {
namespace {

/// The step that a move adds to f depends only on the goal's sector: the signs of its offset, and
/// whether that is clearly longer one way. Sectors near a boundary are one cell wide.
constexpr int sector_count = 3 * 3 * 5;

int sector_of(int dx, int dy) {
  return 15 * sign(dx) + 5 * sign(dy) + std::clamp(std::abs(dx) - std::abs(dy), -2, 2) + 22;
}

struct StepProblem {
  StepProblem(const Map& map, const Options& options)
      : base(grid_problem<UniformCosts>(map, options)),
        h(base.ranking.estimate.geometric),
        successors(options.plain ? all_successors() : canonical_successors(options.moves)) {
    std::vector<Cost> steps = {0};
    const Node goal = cell_node(8, 8);
    for (int d = 0; d < directions_under(options.moves); ++d) {
      for (int i = 0; i < 7 * 7; ++i) {
        const int dx = i % 7 - 3;
        const int dy = i / 7 - 3;
        const Node node = goal - cell_node(dx, dy);
        const Cost step =
            base.domain.costs(0, 0, d) + h(node + direction_step(d), goal) - h(node, goal);
        const auto lane = std::find(steps.begin(), steps.end(), step) - steps.begin();
        if (lane == std::ssize(steps)) steps.push_back(step);
        key_steps[sector_of(dx, dy)][d] =
            static_cast<std::uint32_t>(StepQueue::key_of(step, static_cast<unsigned>(lane)));
      }
    }
  }

  GridProblem<UniformCosts> base;
  GridDistance h;
  SuccessorTable successors;
  std::array<std::array<std::uint32_t, direction_count>, sector_count> key_steps{};
};

class StepSearch final : public Search {
 public:
  explicit StepSearch(const StepProblem& problem)
      : problem_(problem),
        arrivals_(problem.base.domain.slot_count()),
        closed_(problem.base.domain.slot_count()) {
    for (int d = 0; d < direction_count; ++d) {
      node_steps_[d] = direction_step(d);
      slot_steps_[d] = problem.base.domain.slot_step(d);
    }
  }

  static std::size_t bytes(const StepProblem& problem) {
    return problem.base.domain.slot_count() * (sizeof(Arrival) + sizeof(std::uint32_t));
  }

  Outcome run(Task task, Trail* trail, Observer* observer) override {
    const Outcome outcome =
        observer != nullptr ? search<true>(task, observer) : search<false>(task, nullptr);
    if (outcome.status == Status::found) {
      finish_at_goal(problem_.base.domain, *this, task, outcome, outcome.cost, trail);
    }
    forget(outcome.expanded, task.goal);
    return outcome;
  }

  std::uint8_t link(std::size_t slot) const {
    return static_cast<std::uint8_t>(static_cast<int>(arrivals_[slot]) - 1);
  }

 private:
  /// One more than the direction that closed a cell. Not a `char` type, whose stores the compiler
  /// must assume to change everything.
  enum class Arrival : std::uint8_t { none };

  template <bool observed>
  Outcome search(Task task, Observer* observer) {
    const UniformGridDomain domain = problem_.base.domain;
    const Cost max_cost =
        std::min(problem_.base.ranking.max_cost, StepQueue::f_of(StepQueue::end_key) - 1);
    const ExpansionLimit& limit = problem_.base.limit;
    Arrival* const arrivals = arrivals_.data();
    std::uint32_t* const closed = closed_.data();
    std::uint64_t expanded = 0;
    std::uint64_t generated = 1;

    open_.clear();
    StepQueue::Entry entry = {StepQueue::key_of(problem_.h(task.start, task.goal), 0), task.start,
                              no_arrival};
    if constexpr (observed) report(*observer, SearchEvent::Kind::generating, task, entry);
    for (;; entry = open_.has_tie() ? open_.pop_tie() : open_.pop_next()) {
      const Cost f = StepQueue::f_of(entry.key);
      if (f > max_cost) return {Status::no_path, no_cost, expanded, 0, generated};
      const std::size_t slot = domain.slot(entry.node);
      if (arrivals[slot] != Arrival::none) continue;
      const auto arrival = static_cast<Arrival>(entry.arrival + 1);
      if (entry.node == task.goal) {
        arrivals[slot] = arrival;
        return {Status::found, f, expanded, 0, generated};
      }
      if (limit.is_reached(expanded))
        return {Status::limit_reached, no_cost, expanded, 0, generated};
      arrivals[slot] = arrival;
      closed[expanded++] = static_cast<std::uint32_t>(slot);
      if constexpr (observed) report(*observer, SearchEvent::Kind::expanding, task, entry);

      const auto& key_steps = problem_.key_steps[sector_of(cell_x(task.goal) - cell_x(entry.node),
                                                           cell_y(task.goal) - cell_y(entry.node))];
      unsigned directions = problem_.successors[entry.arrival][domain.legal[slot]];
      for (; directions != 0; directions &= directions - 1) {
        const auto d = static_cast<unsigned>(std::countr_zero(directions));
        const bool is_new = arrivals[slot + slot_steps_[d]] == Arrival::none;
        const StepQueue::Entry next = {StepQueue::key_of(f, 0) + key_steps[d],
                                       entry.node + node_steps_[d], d};
        open_.push_if(is_new, next);
        generated += is_new;
        if constexpr (observed) {
          if (is_new) report(*observer, SearchEvent::Kind::generating, task, next);
        }
      }
    }
  }

  void report(Observer& observer, SearchEvent::Kind kind, Task task, StepQueue::Entry entry) const {
    const Cost f = StepQueue::f_of(entry.key);
    const Node parent = entry.node - (entry.arrival == no_arrival ? 0 : node_steps_[entry.arrival]);
    observer.on({kind, entry.node, parent, f - problem_.h(entry.node, task.goal), f});
  }

  void forget(std::size_t expanded, Node goal) {
    Arrival* const arrivals = arrivals_.data();
    if (expanded > arrivals_.size() / 32) {
      std::fill_n(arrivals, arrivals_.size(), Arrival::none);
      return;
    }
    for (const std::uint32_t slot : std::span(closed_.data(), expanded))
      arrivals[slot] = Arrival::none;
    arrivals[problem_.base.domain.slot(goal)] = Arrival::none;
  }

  const StepProblem& problem_;
  Buffer<Arrival> arrivals_;
  /// The slots to reset after a search.
  Buffer<std::uint32_t> closed_;
  StepQueue open_;
  std::array<Node, direction_count> node_steps_{};
  std::array<std::size_t, direction_count> slot_steps_{};
};

}  // namespace

bool suits_step_search(const Map& map, const Options& options) {
  if (map.kind() != DomainKind::uniform_grid || options.tie_break != TieBreak::automatic ||
      options.open_list != OpenList::automatic) {
    return false;
  }
  const bool linear = !options.custom_heuristic && options.heuristic != Heuristic::euclidean &&
                      options.heuristic != Heuristic::landmarks;
  return options.heuristic == Heuristic::zero ||
         (options.weight.value_or(1) == 1 && linear && overestimation(map, options) <= 1);
}

std::unique_ptr<Engine> step_search_engine(const Map& map, const Options& options) {
  return make_engine<StepSearch>(StepProblem(map, options));
}

}  // namespace manystar
