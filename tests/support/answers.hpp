#pragma once

#include <gtest/gtest.h>

#include "manystar/manystar.hpp"

namespace manystar::test {

/// Solves, walks every path, and holds every answer to the solver's guarantee.
Results solve_checked(const Map& map, const Options& options, std::span<const Query> queries);

inline Results solve_checked(const Map& map, const Options& options, const Query& query) {
  return solve_checked(map, options, {&query, 1});
}

/// Statuses, costs, counts and paths.
void expect_identical(const Results& a, const Results& b);

/// A test for each solver in the registry. A GPU solver is there twice: as `_emulated`, and as
/// `_device`, which is skipped without a GPU.
class EverySolver : public ::testing::TestWithParam<Options> {
 public:
  static std::vector<Options> all();
  static std::vector<Options> that(const std::function<bool(const SolverInfo&)>& is_wanted);
  static std::vector<Options> optimal();
  static std::vector<Options> named(const std::vector<std::string>& names);
  static std::string label(const ::testing::TestParamInfo<Options>& test);

 protected:
  void SetUp() override;

  static SolverInfo info() { return find_solver(GetParam().solver); }
  static bool accepts(const Map& map, const Options& options) {
    return info().refusal(map, options).empty();
  }
  /// The solver's options, after `change(options)`.
  template <class Change>
  static Options with(const Change& change) {
    Options options = GetParam();
    change(options);
    return options;
  }
};

}  // namespace manystar::test

#define MANYSTAR_FOR_EVERY_SOLVER(Suite)                                             \
  INSTANTIATE_TEST_SUITE_P(Registry, Suite, ::testing::ValuesIn(EverySolver::all()), \
                           EverySolver::label)
