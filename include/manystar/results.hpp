#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "manystar/core/buffer.hpp"
#include "manystar/map.hpp"

namespace manystar {

/// Sums over queries.
struct Totals {
  std::uint64_t queries = 0;
  std::uint64_t found = 0;
  std::uint64_t limit_reached = 0;
  std::uint64_t expanded = 0;
  /// How often a node that had been expanded was given a cheaper path and queued again.
  std::uint64_t reopened = 0;
  /// Entries put on an open list, repeats included.
  std::uint64_t generated = 0;
  /// Counts that only some solvers have, such as `rounds`.
  std::map<std::string, std::uint64_t> counters;
  /// Wall time from queries in memory to paths in host memory.
  double solve_s = 0;
  /// The part of that spent copying to and from a GPU, some of it while a kernel runs.
  double transfer_s = 0;

  Totals& operator+=(const Totals& other);
};

/// The answers to a batch: one element a query, in input order.
struct Results {
  explicit Results(Map searched) : map(std::move(searched)) {}

  std::size_t size() const { return status.size(); }
  /// The path from start to goal; empty unless one was found and asked for.
  std::vector<Point> path(std::size_t i) const;
  std::span<const Node> nodes(std::size_t i) const {
    return {path_nodes.data() + path_offsets[i], path_nodes.data() + path_offsets[i + 1]};
  }

  Map map;
  Buffer<Status> status;
  /// Infinite unless found.
  Buffer<double> cost;
  /// The same from every optimal solver, so compare it with `==`. `no_cost` unless found.
  Buffer<Cost> exact_cost;
  /// Zeros unless the solver counts expansions.
  Buffer<std::uint64_t> expanded;
  bool counts_expansions = true;
  Buffer<std::size_t> path_offsets;
  Buffer<Node> path_nodes;
  Totals totals;
};

}  // namespace manystar
