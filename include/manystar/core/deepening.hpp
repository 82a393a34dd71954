// IDA* (Korf, 1985): depth-first searches under a rising bound on f, in memory for the current
// path and a table of fixed size. The table prunes states that were reached more cheaply before.
//
// Where nearly every f differs, the least possible rise would take an iteration a node. So the
// bound rises faster while the work fails to double, and an iteration that finds a path goes on as
// branch and bound, which keeps the result optimal.
#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "manystar/core/expansion_limit.hpp"
#include "manystar/engine.hpp"

namespace manystar {

/// Some seconds of search. It applies unless another limit is given.
inline constexpr std::uint64_t default_ida_expansions = 200'000'000;
inline constexpr std::size_t max_ida_table = std::size_t{1} << 20;

/// `Space` has `State`, `for_each_successor(state, visit(next, cost))`, `estimate(state, goal)`
/// and `hash(state)`, whose low bits pick the table's entry.
template <class Space>
class DeepeningSearch {
 public:
  using State = typename Space::State;

  DeepeningSearch(const Space& space, std::size_t table_size)
      : space_(space), table_(std::bit_ceil(table_size)) {}

  /// After a search that found one: the path, from start to goal.
  const std::vector<State>& path() const { return best_path_; }

  /// Calls `on_expansion(state, parent, g, f)`.
  template <class OnExpansion>
  Outcome run(const State& start, const State& goal, Cost max_cost, const ExpansionLimit& limit,
              const OnExpansion& on_expansion) {
    first_iteration_ = iteration_ + 1;
    outcome_ = {};
    Cost extra_rise = 0;
    std::uint64_t last_work = 0;
    Cost floor = space_.estimate(start, goal);  // no path costs less
    for (Cost bound = floor; bound <= max_cost;) {
      const std::uint64_t before = outcome_.expanded;
      if (!iterate(start, goal, floor, bound, limit, on_expansion)) return outcome_.gave_up();
      if (outcome_.status == Status::found || least_cut_off_ == no_cost ||
          least_cut_off_ > max_cost)
        break;
      const std::uint64_t work = outcome_.expanded - before;
      extra_rise =
          work >= 2 * last_work ? extra_rise / 2 : std::max(2 * extra_rise, least_cut_off_ - bound);
      last_work = work;
      floor = least_cut_off_;
      bound = least_cut_off_ + std::min(extra_rise, (max_cost - least_cut_off_) / 4);
    }
    return outcome_;
  }

 private:
  struct Step {
    State state;
    Cost g;
    Cost f;
    std::size_t depth;
  };

  struct Entry {
    State state{};
    Cost g = 0;
    std::uint64_t iteration = 0;
  };

  Entry& entry_of(const State& state) { return table_[space_.hash(state) & (table_.size() - 1)]; }
  bool is_about(const Entry& entry, const State& state) const {
    return entry.iteration >= first_iteration_ && entry.state == state;
  }

  /// The table may have lost a state, so moves straight back, and free cycles, are found here.
  bool returns_to_path(const State& next, Cost g) const {
    if (path_.size() > 1 && path_[path_.size() - 2].state == next) return true;
    for (auto step = path_.rbegin(); step != path_.rend() && step->g == g; ++step) {
      if (step->state == next) return true;
    }
    return false;
  }

  /// False if the expansion limit ends it.
  template <class OnExpansion>
  bool iterate(const State& start, const State& goal, Cost floor, Cost bound,
               const ExpansionLimit& limit, const OnExpansion& on_expansion) {
    ++iteration_;
    least_cut_off_ = no_cost;
    path_.clear();
    pending_.assign(1, {start, 0, floor, 0});
    entry_of(start) = {start, 0, iteration_};
    ++outcome_.generated;
    while (!pending_.empty()) {
      const Step step = std::move(pending_.back());
      pending_.pop_back();
      const Entry& known = entry_of(step.state);
      if (step.f > bound || (is_about(known, step.state) && known.g < step.g)) continue;
      path_.erase(path_.begin() + static_cast<std::ptrdiff_t>(step.depth), path_.end());
      path_.push_back(step);
      if (step.state == goal) {
        keep_path();
        if (step.g <= floor) break;
        bound = step.g - 1;
        continue;
      }
      if (limit.is_reached(outcome_.expanded)) return false;
      ++outcome_.expanded;
      on_expansion(step.state, path_[step.depth - (step.depth > 0 ? 1 : 0)].state, step.g, step.f);
      expand(step, goal, bound);
    }
    return true;
  }

  void expand(const Step& step, const State& goal, Cost bound) {
    const auto first = std::ssize(pending_);
    space_.for_each_successor(step.state, [&](const State& next, Cost cost) {
      const Cost g = step.g + cost;
      if (returns_to_path(next, g)) return;
      Entry& entry = entry_of(next);
      if (is_about(entry, next) && (entry.g < g || (entry.g == g && entry.iteration == iteration_)))
        return;
      const Cost f = g + space_.estimate(next, goal);
      if (f > bound) {
        least_cut_off_ = std::min(least_cut_off_, f);
        return;
      }
      entry = {next, g, iteration_};
      ++outcome_.generated;
      pending_.push_back({next, g, f, step.depth + 1});
    });
    std::sort(pending_.begin() + first, pending_.end(),
              [](const Step& a, const Step& b) { return a.f != b.f ? a.f > b.f : a.g < b.g; });
  }

  void keep_path() {
    outcome_ = outcome_.found(path_.back().g);
    best_path_.clear();
    for (const Step& step : path_) best_path_.push_back(step.state);
  }

  Space space_;
  std::vector<Entry> table_;
  std::vector<Step> path_;
  std::vector<Step> pending_;
  std::vector<State> best_path_;
  Outcome outcome_;
  std::uint64_t iteration_ = 0;
  std::uint64_t first_iteration_ = 0;
  Cost least_cut_off_ = no_cost;
};

}  // namespace manystar
