// Distance fields: the cost from every place of a map to a goal.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "manystar/solver.hpp"

namespace manystar {

/// Where there is no path, a float is infinite and an integer has its greatest value. An integer
/// type refuses, with an `InputError`, any distance that is too large or not whole.
enum class FieldType : std::uint8_t { float64, float32, uint32, uint16, uint8 };

struct FieldOptions {
  /// Of these, fields take `solver`, `moves`, `threads` and `emulate_gpu`.
  Options search{};
  FieldType dtype = FieldType::float64;
  /// Also gives the next move from each place.
  bool flow = false;
  /// The most memory for the tables of one piece, though a piece has at least one table.
  std::size_t max_bytes = std::size_t{256} << 20;
  /// Leaves the tables in the memory of a GPU solver's device.
  bool on_device = false;
};

/// Some consecutive tables. Each lists a grid's cells row by row, or a graph's nodes by rising id.
struct FieldTables {
  std::size_t first = 0;
  std::size_t count = 0;
  std::span<const std::byte> distances{};
  /// On a grid, an `int8_t` direction for `direction_dx` and `direction_dy`. On a graph, the next
  /// node's position in the table, as an `int32_t`. It is -1 at a goal and where there is no path.
  std::span<const std::byte> flow{};

  template <class T>
  static std::span<const T> as(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
  }
};

/// Takes tables that hold until it returns.
using FieldConsumer = std::function<void(const FieldTables&)>;

/// A goal outside the map is an `InputError`. No place reaches a blocked one.
class FieldSolver {
 public:
  explicit FieldSolver(Map map, FieldOptions options = {});
  FieldSolver(FieldSolver&&) noexcept;
  FieldSolver& operator=(FieldSolver&&) noexcept;
  ~FieldSolver();

  /// A table a goal, in order. On the CPU, the time in the totals leaves out `consume`.
  Totals each(std::span<const Point> goals, const FieldConsumer& consume);
  /// One table, of the distance to the nearest goal.
  Totals nearest(std::span<const Point> goals, const FieldConsumer& consume);

  /// With `solver` naming the one that runs.
  const Options& options() const;
  static std::string reason() { return {}; }
  static Guarantee guarantee() { return {}; }
  std::string device() const;
  unsigned threads() const;
  double prepare_s() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// What a solver that makes fields implements.
class FieldEngine {
 public:
  virtual ~FieldEngine() = default;
  virtual std::string device() const { return "cpu"; }
  /// A blocked goal is `no_node`, or with `nearest` is left out. Returns the solver's counts.
  virtual Totals run(std::span<const Node> goals, bool nearest, const FieldConsumer& consume) = 0;
};

}  // namespace manystar
