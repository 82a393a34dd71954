// The host side of `gpu-labels`. While the device works on one piece, the last one is handed over.
#pragma once

#include <algorithm>

#include "kernels/label_kernels.hpp"
#include "manystar/index.hpp"
#include "search/heuristics.hpp"
#include "solvers/resident_domain.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

class LabelsEngine final : public BatchEngine {
 public:
  LabelsEngine(const Map& map, const Options& options, Index index)
      : map_(map),
        index_(std::move(index)),
        max_cost_(std::min(cost_limit(map, options), hubs::far - 1)),
        device_(options.kernel),
        resident_(index_.view()) {
    if (!index_.is_complete())
      throw ResourceError("gpu-labels needs a complete index, and this one ran out of memory");
    hubs::IndexView::for_each_table(resident_,
                                    [this](auto& table) { table = tables_.adopt(table); });
    const std::size_t vertices = resident_.facts.vertex_count;
    const unsigned wanted = std::min(device_.resident_blocks<LabelQueriesKernel>({1, warp_size}),
                                     32 * device_.multiprocessors());
    // As much again is left for the costs.
    blocks_ = count_that_fits_on(device_, wanted, 2 * (vertices + 1) * sizeof(Cost));
    hub_costs_.resize(blocks_ * vertices);
  }

  std::string device() const override { return device_.name(); }

  Counters run(std::span<const Task> tasks, const Deliver& deliver) override {
    const auto launch = [&](std::size_t first, std::size_t count, Span<Cost> costs) {
      tasks_.upload(tasks.subspan(first, count));
      device_.launch(LabelQueriesKernel{resident_, index_.view().span(), hub_costs_.span(),
                                        tasks_.span(), costs},
                     shape_for(count));
    };
    in_pieces<Cost>(tasks.size(), 256 * blocks_, 1, launch,
                    [&](std::size_t first, const std::vector<Cost>& costs) {
                      for (std::size_t i = 0; i < costs.size(); ++i)
                        deliver(first + i,
                                costs[i] <= max_cost_ ? Outcome{}.found(costs[i]) : Outcome{}, {});
                    });
    return {};
  }

  bool matrix(std::span<const Node> sources, std::span<const Node> targets,
              const MatrixConsumer& consume) override {
    if (max_cost_ != hubs::far - 1) return false;
    ResidentTables tables;
    const auto adopt = [&](const hubs::MatrixEnds& merged) {
      return ResidentEnds{tables.adopt(std::span(merged.ends)),
                          tables.adopt(std::span(merged.entries))};
    };
    const ResidentEnds rows = adopt(hubs::merge_sources(index_.view(), sources));
    const ResidentEnds columns = adopt(hubs::merge_targets(index_.view(), map_, targets));
    const auto launch = [&](std::size_t first, std::size_t count, Span<double> costs) {
      const ResidentEnds some_rows = {rows.ends.subspan(first, count), rows.entries};
      device_.launch(LabelMatrixKernel{resident_, index_.view().span(), hub_costs_.span(),
                                       map_.scale(), some_rows, columns, costs},
                     shape_for(count));
    };
    const std::size_t rows_at_once =
        std::clamp<std::size_t>((std::size_t{32} << 20) / targets.size(), 1, blocks_);
    in_pieces<double>(sources.size(), rows_at_once, targets.size(), launch, consume);
    return true;
  }

 private:
  LaunchShape shape_for(std::size_t jobs) const {
    return {static_cast<unsigned>(std::min(blocks_, jobs)), warp_size};
  }

  template <class T, class Launch, class Take>
  static void in_pieces(std::size_t jobs, std::size_t piece, std::size_t values_a_job,
                        const Launch& launch, const Take& take) {
    DeviceArray<T> running;
    DeviceArray<T> previous;
    for (std::size_t first = 0; first < jobs + piece;
         first += piece, std::swap(running, previous)) {
      if (first < jobs) {
        running.resize(std::min(piece, jobs - first) * values_a_job);
        launch(first, std::min(piece, jobs - first), running.span());
      }
      if (first > 0) take(first - piece, previous.download());
      Device::wait();
    }
  }

  const Map& map_;
  Index index_;
  Cost max_cost_;
  Device device_;
  ResidentTables tables_;
  hubs::IndexView resident_;
  std::size_t blocks_ = 0;
  DeviceArray<Cost> hub_costs_;
  DeviceArray<Task> tasks_;
};

inline std::unique_ptr<Engine> labels_engine(const Map& map, const Options& options, Index index) {
  return std::make_unique<LabelsEngine>(map, options, std::move(index));
}

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
