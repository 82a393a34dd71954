// Registers a solver that walks straight to the goal, and has the harness judge it.
#include <iostream>
#include <manystar/experiments.hpp>
#include <manystar/manystar.hpp>

namespace {

using namespace manystar;

struct Beeline final : Search {
  Outcome run(Task task, Trail* trail, Observer* /*observer*/) override {
    const int dx = cell_x(task.goal) - cell_x(task.start);
    const int dy = cell_y(task.goal) - cell_y(task.start);
    if (trail != nullptr)
      *trail = {task.goal, cell_node(cell_x(task.goal), cell_y(task.start)), task.start};
    return Outcome().found(straight_cost * (std::abs(dx) + std::abs(dy)));
  }
};

struct BeelineEngine final : SerialEngine {
  std::unique_ptr<Search> new_search() const override { return std::make_unique<Beeline>(); }
  std::size_t workspace_bytes() const override { return 0; }
};

}  // namespace

int main() {
  register_solver({.name = "beeline",
                   .summary = "Ignores obstacles",
                   .domains = {DomainKind::uniform_grid},
                   .moves = {Moves::four},
                   .prepare = [](const Map& /*map*/, const Options& /*options*/) {
                     return std::make_unique<BeelineEngine>();
                   }});
  std::cout << run_experiment("own.yaml", "rows").table;
}
