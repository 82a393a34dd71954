#include "support/answers.hpp"

#include <algorithm>

namespace manystar::test {

Results solve_checked(const Map& map, const Options& options, std::span<const Query> queries) {
  Solver solver(map, options);
  Results results = solver.solve(queries);
  for (const auto& [i, cause] : check(solver, queries, results).failures) {
    const auto [start, goal] = queries[i];
    ADD_FAILURE() << options.solver << ", " << name(options.moves) << " moves, (" << start.x << ','
                  << start.y << ") to (" << goal.x << ',' << goal.y << "): " << cause;
  }
  return results;
}

void expect_identical(const Results& a, const Results& b) {
  const auto same = [](const auto& x, const auto& y) {
    return std::equal(x.begin(), x.end(), y.begin(), y.end());
  };
  EXPECT_TRUE(same(a.status, b.status));
  EXPECT_TRUE(same(a.exact_cost, b.exact_cost));
  EXPECT_TRUE(same(a.expanded, b.expanded));
  EXPECT_TRUE(same(a.path_offsets, b.path_offsets));
  EXPECT_TRUE(same(a.path_nodes, b.path_nodes));
}

std::vector<Options> EverySolver::all() {
  std::vector<Options> all;
  for (const SolverInfo& info : solvers()) {
    const PathDetail paths = info.gives_paths ? PathDetail::waypoints : PathDetail::none;
    all.push_back({.solver = info.name, .paths = paths});
    if (info.has(Feature::emulate_gpu)) {
      all.push_back({.solver = info.name,
                     .paths = paths,
                     .emulate_gpu = true,
                     .kernel = {.check_races = true}});
    }
  }
  return all;
}

std::vector<Options> EverySolver::that(const std::function<bool(const SolverInfo&)>& is_wanted) {
  std::vector<Options> wanted = all();
  std::erase_if(wanted,
                [&](const Options& options) { return !is_wanted(find_solver(options.solver)); });
  return wanted;
}

std::vector<Options> EverySolver::optimal() {
  return that([](const SolverInfo& info) { return info.guarantee.is_optimal(); });
}

std::vector<Options> EverySolver::named(const std::vector<std::string>& names) {
  return that([&](const SolverInfo& info) {
    return std::count(names.begin(), names.end(), info.name) > 0;
  });
}

std::string EverySolver::label(const ::testing::TestParamInfo<Options>& test) {
  std::string label = test.param.solver;
  if (find_solver(label).has(Feature::emulate_gpu))
    label += test.param.emulate_gpu ? "_emulated" : "_device";
  std::replace(label.begin(), label.end(), '-', '_');
  return label;
}

void EverySolver::SetUp() {
  const std::string reason = info().unavailable ? info().unavailable(GetParam().emulate_gpu) : "";
  if (!reason.empty()) GTEST_SKIP() << reason;
}

}  // namespace manystar::test
