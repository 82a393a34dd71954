// Solvers, their results and the index.
#include "batch/totals.hpp"
#include "manystar/check.hpp"
#include "manystar/names.hpp"
#include "python/convert.hpp"
#include "system/resources.hpp"

namespace manystar::python {
namespace {

struct Answers {
  Results results;
  /// Made when first asked for.
  nb::object status_names{};
};

template <class T>
nb::ndarray<nb::numpy, const T> view_of(const T* data, std::size_t size) {
  static constexpr T nothing{};
  return {size > 0 ? data : &nothing, {size}};
}

nb::object status_names(Answers& answers) {
  const Results& results = answers.results;
  if (!answers.status_names) {
    nb::list names;
    for (const std::string_view name : names_of(Status{})) names.append(name);
    const auto codes =
        view_of(reinterpret_cast<const std::uint8_t*>(results.status.data()), results.size());
    answers.status_names = normalised("named", nb::cast(codes, nb::rv_policy::reference), names);
  }
  return answers.status_names;
}

nb::object points_of(const Map& map, std::span<const Node> nodes) {
  return points_array(nodes.size(), map.is_graph(),
                      [&](std::size_t i) { return map.point(nodes[i]); });
}

nb::object path_of(const Answers& answers, std::ptrdiff_t i) {
  const auto size = static_cast<std::ptrdiff_t>(answers.results.size());
  if (i < -size || i >= size) throw nb::index_error("there is no such query");
  return points_of(answers.results.map, answers.results.nodes(i < 0 ? i + size : i));
}

nb::dict totals_of(const Answers& answers) {
  nb::dict totals;
  for_each_total(answers.results.totals, [&](const char* key, auto value) { totals[key] = value; });
  return totals;
}

void bind_results(nb::module_& module) {
  nb::class_<Answers>(module, "Results",
                      "One element a query, in input order. The arrays are read-only.")
      .def("__len__", [](const Answers& self) { return self.results.size(); })
      .def_prop_ro(
          "cost",
          [](const Answers& self) {
            return view_of(self.results.cost.data(), self.results.size());
          },
          "inf unless found.")
      .def_prop_ro(
          "expanded",
          [](const Answers& self) {
            return view_of(reinterpret_cast<const std::int64_t*>(self.results.expanded.data()),
                           self.results.size());
          },
          "Zeros from a solver that expands no nodes.")
      .def_prop_ro("status", status_names, "Strings: 'found', 'no_path' and so on.")
      .def_prop_ro("totals", totals_of, "Sums of counts and times.")
      .def("path", path_of, "i"_a, "Rows of (x, y), or a graph's ids. Empty unless found.")
      .def(
          "paths",
          [](const Answers& self) {
            const Results& results = self.results;
            return nb::make_tuple(
                points_of(results.map,
                          {results.path_nodes.data(), results.path_offsets[results.size()]}),
                points_array(results.size() + 1, true, [&](std::size_t i) {
                  return Point{static_cast<std::int64_t>(results.path_offsets[i])};
                }));
          },
          "All at once, as (points, offsets): path i is points[offsets[i]:offsets[i + 1]].");
}

class PreparedSolver {
 public:
  PreparedSolver(const Map& map, bool checks, const nb::kwargs& keywords)
      : solver_([&] {
          Options options = to_options(keywords, map);
          options.checkpoint = interruption_.checkpoint();
          return interruption_.run([&] { return Solver(map, options); });
        }()),
        checks_(checks) {}

  Answers solve(nb::handle starts, nb::handle goals) {
    const Points from = to_points(starts, solver_.map().is_graph(), "starts");
    const Points to = to_points(goals, solver_.map().is_graph(), "goals");
    if (from.size() != to.size() && from.size() != 1 && to.size() != 1)
      throw InputError("there are " + std::to_string(from.size()) + " starts but " +
                       std::to_string(to.size()) + " goals");
    boost::container::small_vector<Query, 1> queries(from.size() == 1 ? to.size() : from.size());
    for (std::size_t i = 0; i < queries.size(); ++i)
      queries[i] = {from[from.size() == 1 ? 0 : i], to[to.size() == 1 ? 0 : i]};
    return {in_turn(
        [&] {
          return checked({queries.data(), queries.size()});
        },
        queries.size() == 1)};
  }

  nb::object matrix(nb::handle sources, nb::handle targets) {
    const Points from = to_points(sources, solver_.map().is_graph(), "sources");
    const Points to = to_points(targets, solver_.map().is_graph(), "targets");
    if (checks_) throw InputError("a matrix cannot be checked");
    count_that_fits(1, from.size() * to.size() * sizeof(double), "the matrix");
    Buffer<double> costs(from.size() * to.size());
    in_turn([&] {
      return solver_.matrix(span_of(from), span_of(to),
                            [&](std::size_t first_row, std::span<const double> rows) {
                              std::copy(rows.begin(), rows.end(), &costs[first_row * to.size()]);
                            });
    });
    return to_array<double>(std::move(costs), std::array{from.size(), to.size()});
  }

  /// Under `auto`, another thread's batch may be changing the answer.
  template <class Read>
  static auto property(Read read) {
    return [read](PreparedSolver& self) {
      return self.in_turn([&] { return std::invoke(read, self.solver_); }, true);
    };
  }

 private:
  template <class Work>
  std::invoke_result_t<Work> in_turn(const Work& work, bool is_brief = false) {
    return interruption_.run(
        [&] {
          const std::scoped_lock lock(mutex_);
          return work();
        },
        is_brief);
  }

  Results checked(std::span<const Query> queries) {
    Results results = solver_.solve(queries);
    if (!checks_) return results;
    const auto optima = find_optima(solver_.map(), solver_.options(), solver_.guarantee(), queries,
                                    {}, nullptr, &reference_);
    const CheckReport report = check(solver_, queries, results, optima);
    if (report.failures.empty()) return results;
    throw std::runtime_error("check failed for query " + std::to_string(report.failures[0].query) +
                             ": " + report.failures[0].cause);
  }

  Interruption interruption_;
  Solver solver_;
  bool checks_;
  std::optional<Solver> reference_;
  std::mutex mutex_;
};

void build_index(Index* self, const Map& map, std::string_view moves, nb::handle threads,
                 std::optional<double> max_memory) {
  nb::dict keywords;
  keywords["moves"] = moves;
  keywords["threads"] = threads;
  const Options given = to_options(keywords, map);
  const Interruption interruption;
  IndexOptions options = {
      given.moves, given.threads, {}, [checkpoint = interruption.checkpoint()](double /*share*/) {
        return checkpoint(), true;
      }};
  if (max_memory && !(*max_memory >= 0 && *max_memory < 1e12))
    throw InputError("max_memory must be a number of megabytes");
  if (max_memory) options.max_bytes = static_cast<std::size_t>(*max_memory * 1e6);
  new (self) Index(*interruption.run([&] { return Index::build(map, options); }));
}

void bind_index(nb::module_& module) {
  using Released = nb::call_guard<nb::gil_scoped_release>;
  nb::class_<Index>(module, "Index", "Exact hub labels of a map. Give it to a solver as `index`.")
      .def("__init__", build_index, "map"_a, nb::kw_only(), "moves"_a = "octile",
           "threads"_a = nb::none(), "max_memory"_a = nb::none())
      .def_static(
          "load",
          [](const std::filesystem::path& path, const Map& map, std::string_view moves) {
            return Index::load(path, map, from_name<Moves>(moves, "moves"));
          },
          "path"_a, "map"_a, nb::kw_only(), "moves"_a = "octile", Released())
      .def("save", &Index::save, "path"_a, Released())
      .def_prop_ro("is_complete", &Index::is_complete)
      .def_prop_ro("nbytes", &Index::bytes);
}

}  // namespace

void bind_solver(nb::module_& module) {
  bind_results(module);
  bind_index(module);
  using Self = PreparedSolver;
  nb::class_<Self>(module, "Solver",
                   "A solver prepared for one map. Keep it: its tables are reused.")
      .def(nb::init<const Map&, bool, const nb::kwargs&>(), "map"_a, nb::kw_only(),
           "check"_a = false, "options"_a)
      .def("solve", &Self::solve, "starts"_a, "goals"_a,
           "Each is (x, y) or an (n, 2) array of them, with x the column; on a graph, ids.")
      .def("matrix", &Self::matrix, "sources"_a, "targets"_a, "Costs, of shape (sources, targets).")
      .def_prop_ro("name",
                   Self::property([](const Solver& solver) { return solver.options().solver; }),
                   "Of the solver that runs; never 'auto'.")
      .def_prop_ro("guarantee", Self::property([](const Solver& solver) {
                     return solver.guarantee().describe();
                   }))
      .def_prop_ro("device", Self::property(&Solver::device))
      .def_prop_ro("threads", Self::property(&Solver::threads))
      .def_prop_ro("prepare_s", Self::property(&Solver::prepare_s));
}

}  // namespace manystar::python
