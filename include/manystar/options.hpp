#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "manystar/index.hpp"
#include "manystar/types.hpp"

namespace manystar {

enum class Heuristic : std::uint8_t { zero, manhattan, octile, euclidean, chebyshev, landmarks };
enum class TieBreak : std::uint8_t { automatic, high_g, low_g, straight };
enum class OpenList : std::uint8_t { automatic, binary, indexed, fibonacci, array, bucket };
enum class PathDetail : std::uint8_t { none, waypoints, cells };

/// Settings of the CUDA solvers that tests and kernel studies vary. They never change a cost.
struct KernelSettings {
  /// First sizes of a queue and of the path buffer, which grow on demand. 0 fits them to the job.
  std::size_t queue_capacity = 0;
  std::size_t path_capacity = 0;
  /// Takes no more device memory than this for workspaces. 0 is all that is free.
  std::size_t memory_limit = 0;
  /// Clears the labels this often, instead of when their stamps run out.
  std::uint64_t searches_per_clearing = 0;
  /// Seeds the order in which the emulator runs threads.
  std::uint64_t schedule_seed = 0;
  /// Makes the emulator fail on conflicting accesses that no barrier separates.
  bool check_races = false;
  /// Makes the emulator break the kernel, to show that its checks can fail.
  enum class Sabotage : std::uint8_t {
    none,
    skip_barriers,
    plain_minimum
  } sabotage = Sabotage::none;
  /// Which GPU to use, counting round them. By default, the calling thread's current one.
  std::optional<int> gpu_number{};
};

/// The fields carry the command line's names. What is left empty gets its default.
struct Options {
  std::string solver = "auto";
  Moves moves = Moves::octile;
  std::optional<Heuristic> heuristic{};
  std::optional<double> weight{};
  TieBreak tie_break = TieBreak::automatic;
  OpenList open_list = OpenList::automatic;
  bool plain = false;
  std::optional<std::uint64_t> max_expansions{};
  std::optional<double> max_cost{};
  std::optional<unsigned> threads{};
  std::optional<unsigned> queues{};
  PathDetail paths = PathDetail::waypoints;
  bool emulate_gpu = false;
  std::optional<unsigned> cluster_size{};
  /// Saves `labels` its build.
  std::optional<Index> index{};
  /// Told roughly what share of an index is built, while a solver builds one.
  std::function<void(double share)> on_indexing{};
  /// A heuristic of your own, in the map's lengths. It must never be too high, but need not be
  /// consistent. Several threads call it at once.
  std::function<double(Point from, Point goal)> custom_heuristic{};
  /// Readies the solver for `Solver::trace`.
  bool trace = false;
  /// Called often during long work, from any thread. Throwing from it ends the call, and leaves the
  /// solver fit for use.
  std::function<void()> checkpoint{};
  KernelSettings kernel{};
};

/// An option as the command line and experiment files spell it.
struct OptionField {
  std::string_view name;
  /// What the value looks like; empty for a switch, which takes `true` or `false`.
  std::string value;
  std::string_view help;
  void (*assign)(Options& options, std::string_view name, std::string_view text);
};

std::span<const OptionField> option_fields();

/// Throws `InputError` on an unknown name.
const OptionField& option_named(std::string_view name);

/// Sets an option from text. Throws `InputError` on an unknown name or a bad value.
void set_option(Options& options, std::string_view name, std::string_view text);

/// Throws `InputError` on a value that is out of range.
void check_ranges(const Options& options);

}  // namespace manystar
