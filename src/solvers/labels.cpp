// Answers from a hub-label index, with no search: microseconds a query, after a build that takes
// from milliseconds to many seconds. Scattered obstacles make the labels large.

#include "index/label_matrix.hpp"
#include "index/label_search.hpp"
#include "search/heuristics.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

class LabelsEngine final : public SerialEngine {
 public:
  LabelsEngine(const Map& map, const Options& options)
      : map_(map), index_(index_for(map, options)), max_cost_(cost_limit(map, options)) {}

  std::unique_ptr<Search> new_search() const override {
    return std::make_unique<hubs::LabelSearch>(index_.view(), max_cost_);
  }
  std::size_t workspace_bytes() const override { return hubs::LabelSearch::bytes(index_.view()); }

  bool matrix(std::span<const Node> sources, std::span<const Node> targets,
              const MatrixConsumer& consume) override {
    if (!index_.is_complete() || max_cost_ != no_cost) return false;
    hubs::label_matrix(index_.view(), map_, sources, targets, consume);
    return true;
  }

 private:
  const Map& map_;
  Index index_;
  Cost max_cost_;
};

}  // namespace

Index index_for(const Map& map, const Options& options) {
  const auto report = [&](double share) {
    if (options.checkpoint) options.checkpoint();
    if (options.on_indexing) options.on_indexing(share);
    return true;
  };
  if (!options.index)
    return *Index::build(map,
                         {.moves = options.moves, .threads = options.threads, .progress = report});
  options.index->require_match(map, options.moves);
  return *options.index;
}

SolverInfo labels_solver() {
  return {.name = "labels",
          .summary = "A hub-label index",
          .domains = {DomainKind::uniform_grid, DomainKind::graph},
          .moves = {Moves::octile, Moves::four},
          .features = {Feature::max_cost, Feature::index},
          .tests_components = false,
          .counts_expansions = false,
          .prepare = [](const Map& map, const Options& options) {
            return std::make_unique<LabelsEngine>(map, options);
          }};
}

}  // namespace manystar
