#include <fmt/format.h>

#include <mutex>

#include "manystar/error.hpp"
#include "manystar/field.hpp"
#include "registry/choice.hpp"
#include "system/parallel.hpp"
#include "system/resources.hpp"
#include "system/stopwatch.hpp"
#include "system/transfer_clock.hpp"

namespace manystar {

class FieldSolver::State {
 public:
  State(Map searched, FieldOptions given)
      : map(std::move(searched)),
        options(std::move(given)),
        threads(options.search.threads.value_or(available_threads())),
        limit_(threads) {
    const SolverInfo info = choose_field_solver(map, options);
    options.search.solver = info.name;
    const Stopwatch watch;
    engine = limit_.run([&] { return info.prepare_fields(map, options); });
    prepare_s = watch.seconds();
  }

  Totals run(std::span<const Point> goals, bool nearest, const FieldConsumer& consume) {
    const std::scoped_lock lock(mutex_);
    const Stopwatch watch;
    std::vector<Node> nodes;
    std::size_t free_goals = 0;
    for (std::size_t i = 0; i < goals.size(); ++i) {
      const auto node = map.node_at(goals[i]);
      if (!node) throw InputError(fmt::format("goal {}, counting from 0, is outside the map", i));
      free_goals += map.is_free(*node) ? 1 : 0;
      if (map.is_free(*node) || !nearest) nodes.push_back(map.is_free(*node) ? *node : no_node);
    }
    double consuming_s = 0;
    const auto timed_consume = [&](const FieldTables& tables) {
      const Stopwatch consuming;
      if (options.search.checkpoint) options.search.checkpoint();
      consume(tables);
      consuming_s += consuming.seconds();
    };
    Totals totals = limit_.run([&] {
      seconds_transferring = 0;
      Totals counts = engine->run(nodes, nearest, timed_consume);
      counts.transfer_s = seconds_transferring;
      return counts;
    });
    totals.queries = goals.size();
    totals.found = free_goals;
    // A GPU works on while its tables are consumed.
    totals.solve_s = watch.seconds() - (engine->device() == "cpu" ? consuming_s : 0);
    return totals;
  }

  const Map map;
  FieldOptions options;
  const unsigned threads;
  std::unique_ptr<FieldEngine> engine;
  double prepare_s = 0;

 private:
  ThreadLimit limit_;
  std::mutex mutex_;
};

FieldSolver::FieldSolver(Map map, FieldOptions options)
    : state_((check_ranges(options.search),
              std::make_unique<State>(std::move(map), std::move(options)))) {}
FieldSolver::FieldSolver(FieldSolver&&) noexcept = default;
FieldSolver& FieldSolver::operator=(FieldSolver&&) noexcept = default;
FieldSolver::~FieldSolver() = default;

Totals FieldSolver::each(std::span<const Point> goals, const FieldConsumer& consume) {
  return state_->run(goals, false, consume);
}
Totals FieldSolver::nearest(std::span<const Point> goals, const FieldConsumer& consume) {
  return state_->run(goals, true, consume);
}
const Options& FieldSolver::options() const { return state_->options.search; }
std::string FieldSolver::device() const { return state_->engine->device(); }
unsigned FieldSolver::threads() const { return state_->threads; }
double FieldSolver::prepare_s() const { return state_->prepare_s; }

}  // namespace manystar
