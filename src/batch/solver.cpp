#include "manystar/solver.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "batch/planner.hpp"
#include "generate/random.hpp"
#include "manystar/error.hpp"
#include "registry/choice.hpp"
#include "system/parallel.hpp"
#include "system/resources.hpp"
#include "system/stopwatch.hpp"

namespace manystar {

class Solver::State {
 public:
  State(Map searched, const Options& given)
      : map(std::move(searched)),
        limit_((check_ranges(given), given.threads.value_or(available_threads()))) {
    const auto make = [this](const Options& chosen) {
      return std::make_unique<Runner>(map, chosen, choose_solver(map, chosen), connectivity_);
    };
    const Stopwatch watch;
    runner = limit_.run([&] { return make(given); });
    options = runner->options();
    prepare_s = watch.seconds();
    if (given.solver != "auto") return;
    if (leaves_auto_free(given)) planner.emplace(map, given, make);
    fixed_reason = given.index ? "an index was given" : "an option steers A*";
  }

  /// Runs `work` alone, on the solver's threads.
  template <class Work>
  auto exclusively(const Work& work) {
    const std::scoped_lock lock(mutex_);
    return limit_.run([&] {
      auto result = work();
      if (const double seconds = runner->take_late_prepare_s(); seconds > 0) prepare_s += seconds;
      return result;
    });
  }

  void reconsider(const Outlook& outlook) {
    if (!planner) return;
    const Stopwatch watch;
    if (planner->reconsider(runner, outlook)) options = runner->options();
    // The samples' share is in the time below.
    runner->take_late_prepare_s();
    prepare_s += watch.seconds();
  }

  /// Returns the time that belongs to solving.
  double prepare_for(std::span<const Query> queries, std::size_t sharers = 1) {
    reconsider({queries, std::max(queries.size(), expected) / sharers});
    expected -= std::min(expected, queries.size());
    const Stopwatch preparing;
    runner->engine().anticipate(queries);
    prepare_s += preparing.seconds();
    const Stopwatch planning;
    runner->plan_sharing(queries);
    return planning.seconds();
  }

  Results solve(std::span<const Query> queries, Progress* progress, Observer* observer) {
    return exclusively([&] {
      Results results(map);
      const double planning_s = prepare_for(queries);
      runner->answer(queries, results, progress, observer);
      results.totals.solve_s += planning_s;
      return results;
    });
  }

  Totals stream_part(std::span<const Query> queries, const Consumer& consume,
                     Progress* progress) const {
    Results results(map);
    Totals totals;
    for (std::size_t first = 0; first < queries.size(); first += results.size()) {
      runner->answer(
          queries.subspan(first, std::min(runner->next_piece(results), queries.size() - first)),
          results, progress);
      totals += results.totals;
      consume(first, results);
    }
    return totals;
  }

  Totals matrix(std::span<const Point> sources, std::span<const Point> targets,
                const MatrixConsumer& consume) {
    const std::vector<Node> from = nodes_of(sources);
    const std::vector<Node> to = nodes_of(targets);
    Totals totals;
    if (from.empty() || to.empty()) return totals;
    Random random(1);
    std::vector<Query> sample(std::min<std::size_t>(from.size() * to.size(), 4096));
    for (Query& query : sample)
      query = {sources[random.below(from.size())], targets[random.below(to.size())]};
    reconsider({sample, from.size() * to.size(), std::min(from.size(), to.size())});

    const Stopwatch watch;
    double consuming_s = 0;
    const auto count_and_consume = [&](std::size_t first_row, std::span<const double> rows) {
      const Stopwatch consuming;
      totals.found += static_cast<std::size_t>(
          std::count_if(rows.begin(), rows.end(), [](double cost) { return cost < INFINITY; }));
      if (options.checkpoint) options.checkpoint();
      consume(first_row, rows);
      consuming_s += consuming.seconds();
    };
    if (runner->engine().matrix(from, to, count_and_consume)) {
      // A GPU works on while its rows are consumed.
      totals.solve_s = watch.seconds() - (runner->engine().device() == "cpu" ? consuming_s : 0);
    } else {
      totals = matrix_by_queries(sources, targets, consume);
    }
    totals.queries = from.size() * to.size();
    return totals;
  }

  const Map map;
  Options options;
  std::unique_ptr<Runner> runner;
  std::optional<Planner> planner;
  std::string fixed_reason;
  std::size_t expected = 0;
  std::atomic<double> prepare_s = 0;

 private:
  std::vector<Node> nodes_of(std::span<const Point> points) const {
    std::vector<Node> nodes;
    for (const Point point : points) {
      const auto node = map.node_at(point);
      if (!node) throw InputError("a source or target is outside the map");
      nodes.push_back(map.is_free(*node) ? *node : no_node);
    }
    return nodes;
  }

  Totals matrix_by_queries(std::span<const Point> sources, std::span<const Point> targets,
                           const MatrixConsumer& consume) const {
    const std::size_t rows_at_once = (std::size_t{1} << 20) / targets.size() + runner->threads();
    Results results(map);
    Totals totals;
    std::vector<Query> queries;
    for (std::size_t first = 0; first < sources.size(); first += rows_at_once, queries.clear()) {
      const Stopwatch watch;
      for (const Point source :
           sources.subspan(first, std::min(rows_at_once, sources.size() - first))) {
        for (const Point target : targets) queries.push_back({source, target});
      }
      runner->engine().anticipate(queries);
      runner->plan_sharing(queries);
      runner->answer(queries, results);
      if (results.totals.limit_reached > 0 && !options.max_cost)
        throw InputError(options.solver + " gave up on an entry, which a matrix cannot show");
      results.totals.solve_s = watch.seconds();
      totals += results.totals;
      consume(first, results.cost);
    }
    return totals;
  }

  ThreadLimit limit_;
  std::optional<Connectivity> connectivity_;
  std::mutex mutex_;
};

Solver::Solver(Map map, const Options& options)
    : state_(std::make_unique<State>(std::move(map), options)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Results Solver::solve(std::span<const Query> queries, Progress* progress) {
  return state_->solve(queries, progress, nullptr);
}

Totals Solver::stream(std::span<const Query> queries, const Consumer& consume, Progress* progress) {
  return state_->exclusively([&] {
    Totals totals = {.counters = {}, .solve_s = state_->prepare_for(queries)};
    return totals += state_->stream_part(queries, consume, progress);
  });
}

bool Solver::plan(std::span<const Query> batch, std::size_t sharers) {
  return state_->exclusively([&] {
    state_->prepare_for(batch, std::max<std::size_t>(sharers, 1));
    return state_->runner->shares_searches() || device() != "cpu";
  });
}

Totals Solver::stream_part(std::span<const Query> part, const Consumer& consume) {
  return state_->exclusively([&] { return state_->stream_part(part, consume, nullptr); });
}

Totals Solver::matrix(std::span<const Point> sources, std::span<const Point> targets,
                      const MatrixConsumer& consume) {
  return state_->exclusively([&] { return state_->matrix(sources, targets, consume); });
}

Results Solver::trace(const Query& query, Observer& observer) {
  if (!options().trace) throw InputError("tracing needs a solver made with the trace option");
  return state_->solve({&query, 1}, nullptr, &observer);
}

void Solver::expect(std::size_t queries) {
  state_->exclusively([&] { return state_->expected = queries; });
}

const Map& Solver::map() const { return state_->map; }
const Options& Solver::options() const { return state_->options; }
std::string Solver::reason() const {
  return state_->planner ? state_->planner->reason() : state_->fixed_reason;
}
Guarantee Solver::guarantee() const {
  return guarantee_under(state_->runner->info(), map(), options());
}
std::string Solver::device() const { return state_->runner->engine().device(); }
unsigned Solver::threads() const { return state_->runner->threads(); }
double Solver::prepare_s() const { return state_->prepare_s; }

}  // namespace manystar
