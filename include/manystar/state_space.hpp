// A* and IDA* over a state space of your own, whose states are made as the search needs them.
#pragma once

#include <concepts>
#include <optional>
#include <unordered_map>
#include <vector>

#include "manystar/core/best_first.hpp"
#include "manystar/core/deepening.hpp"
#include "manystar/error.hpp"

namespace manystar {

/// Costs are whole numbers. `estimate` must never be too high; it need not be consistent.
template <class S>
concept StateSpace = std::regular<typename S::State> &&
    requires(const S& space, const typename S::State& state,
             void (*visit)(const typename S::State&, Cost)) {
  space.for_each_successor(state, visit);
  { space.estimate(state, state) } -> std::convertible_to<Cost>;
  { space.hash(state) } -> std::convertible_to<std::size_t>;
};

struct StateLimits {
  /// By default A* has none, and IDA* has `default_ida_expansions`.
  std::optional<std::uint64_t> max_expansions{};
  Cost max_cost = no_cost;
  /// A* throws `ResourceError` rather than hold more states.
  std::uint32_t max_states = 100'000'000;
};

template <class State>
struct StateSolution : Outcome {
  /// From start to goal.
  std::vector<State> path;
};

namespace detail {

/// Numbers states as they turn up, which makes a state space a domain.
template <StateSpace S>
class StateNumbers {
 public:
  using State = typename S::State;

  StateNumbers(const S& searched, std::uint32_t most)
      : space(searched), limit(most), numbers_(0, Hash{&searched}) {}

  Node number(const State& state) {
    const auto [entry, is_new] = numbers_.try_emplace(state, static_cast<Node>(states_.size()));
    if (is_new && states_.size() == limit)
      throw ResourceError("the search needs more than max_states states");
    if (is_new) states_.push_back(&entry->first);
    return entry->second;
  }
  const State& operator[](Node node) const { return *states_[node]; }

  const S& space;
  const std::uint32_t limit;

 private:
  struct Hash {
    const S* space;
    std::size_t operator()(const State& state) const { return space->hash(state); }
  };

  std::unordered_map<State, Node, Hash> numbers_;
  std::vector<const State*> states_;
};

/// Both the domain and its heuristic.
template <StateSpace S>
struct NumberedSpace {
  using Link = Node;
  StateNumbers<S>* states;

  std::size_t slot_count() const { return states->limit; }
  static std::size_t slot(Node node) { return node; }
  static SlotMap slot_map() { return {}; }
  static Node parent(Node /*node*/, Link link) { return link; }
  Cost cost_from_parent(Node node, Link link) const {
    Cost least = no_cost;
    for_each_successor(
        link, [&](Arc<Link> arc) { least = arc.node == node ? std::min(least, arc.cost) : least; });
    return least;
  }
  template <class Visit>
  void for_each_successor(Node node, Visit&& visit) const {
    states->space.for_each_successor((*states)[node],
                                     [&](const typename S::State& state, Cost cost) {
                                       const Node next = states->number(state);
                                       visit(Arc<Link>{next, next, cost, node});
                                     });
  }
  Cost operator()(Node from, Node to) const {
    return states->space.estimate((*states)[from], (*states)[to]);
  }
};

template <class State>
StateSolution<State> solution_of(Outcome outcome, const StateLimits& limits,
                                 std::vector<State> path) {
  if (outcome.status == Status::no_path && limits.max_cost != no_cost) outcome = outcome.gave_up();
  if (outcome.status != Status::found) path.clear();
  return {outcome, std::move(path)};
}

}  // namespace detail

template <StateSpace S, class State = typename S::State>
StateSolution<State> astar(const S& space, const typename S::State& start,
                           const typename S::State& goal, const StateLimits& limits = {}) {
  using Space = detail::NumberedSpace<S>;
  detail::StateNumbers<S> states(space, limits.max_states);
  const Problem<Space, Space> problem = {
      .domain = {&states},
      .ranking = {.estimate = {&states}, .max_cost = limits.max_cost},
      .limit = {limits.max_expansions.value_or(UINT64_MAX)}};
  Trail trail;
  const Outcome outcome = BestFirstSearch<Problem<Space, Space>, BinaryHeap>(problem).run(
      {states.number(start), states.number(goal)}, &trail, nullptr);
  std::vector<State> path;
  for (auto node = trail.rbegin(); node != trail.rend(); ++node) path.push_back(states[*node]);
  return detail::solution_of(outcome, limits, std::move(path));
}

template <StateSpace S, class State = typename S::State>
StateSolution<State> ida(const S& space, const typename S::State& start,
                         const typename S::State& goal, const StateLimits& limits = {}) {
  // The table takes the low bits of the hash, which in a user's own may be poorly mixed.
  struct Mixed : S {
    std::size_t hash(const typename S::State& state) const {
      return (std::uint64_t{S::hash(state)} * 0x9e3779b97f4a7c15) >> 40;
    }
  };
  // Small enough to stay in the cache.
  DeepeningSearch<Mixed> search(Mixed{space}, std::size_t{1} << 15);
  const Outcome outcome = search.run(start, goal, limits.max_cost,
                                     {limits.max_expansions.value_or(default_ida_expansions)},
                                     [](const auto&... /*expansion*/) {});
  return detail::solution_of(outcome, limits, search.path());
}

}  // namespace manystar
