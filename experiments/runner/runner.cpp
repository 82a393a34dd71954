#include "runner/runner.hpp"

#include <fmt/format.h>

#include "manystar/error.hpp"
#include "runner/measure.hpp"
#include "runner/row_log.hpp"

namespace manystar::experiments {
namespace {

Json attempt(Instance& instance, const Contender& contender, const std::string& activity) {
  try {
    return instance.measure(contender, activity);
  } catch (const InputError& error) {
    return {{"status", "refused"}, {"reason", error.what()}};
  } catch (const ResourceError& error) {
    return {{"status", "unavailable"}, {"reason", error.what()}};
  }
}

}  // namespace

std::vector<Json> run_experiment(const Experiment& experiment,
                                 const std::filesystem::path& folder) {
  RowLog log(folder, experiment.fingerprint);
  for (const Workload& workload : experiment.workloads) {
    std::optional<Instance> instance;
    // Solvers take turns, so that a machine's drift touches them all alike.
    for (unsigned repetition = 0; repetition < experiment.repetitions; ++repetition) {
      for (const Contender& contender : experiment.contenders) {
        Json row = {{"map", workload.name}, {"name", contender.name}, {"repetition", repetition}};
        if (log.has(row)) continue;
        if (!instance) instance.emplace(workload);
        row.update({{"experiment", experiment.name},
                    {"version", MANYSTAR_VERSION},
                    {"options", contender.settings}});
        row.update(
            attempt(*instance, contender, fmt::format("{}, {}", workload.name, contender.name)));
        log.append(row);
      }
    }
  }
  return log.rows();
}

}  // namespace manystar::experiments
