// The order of an experiment's runs, and the row that each leaves.
#include <fmt/format.h>

#include "domain/hashes.hpp"
#include "manystar/error.hpp"
#include "manystar/experiments.hpp"
#include "runner/machine.hpp"
#include "runner/row_log.hpp"
#include "runner/run.hpp"
#include "runner/table.hpp"

namespace manystar {
namespace experiments {
namespace {

namespace fs = std::filesystem;

Json attempt(const Run& run, Oracle& oracle) try {
  const auto measure = run.contender.peer             ? measure_peer
                       : run.instance.workload.fields ? measure_fields
                                                      : measure_routes;
  Json row = measure(run, oracle);
  if (!row.contains("solve_s")) return row;
  const double solve_s = row["solve_s"];
  row["queries_per_s"] = row.value("queries", 0.0) / solve_s;
  row["expanded_per_s"] = row.value("expanded", 0.0) / solve_s;
  if (run.contender.options.emulate_gpu) {
    for (const char* measured : {"prepare_s", "solve_s", "transfer_s", "queries_per_s",
                                 "expanded_per_s", "peak_memory_bytes"})
      row[measured] = nullptr;
  }
  return row;
} catch (const RunFailure& failure) {
  return {{"status", failure.status}, {"reason", failure.what()}};
}

class Shard {
 public:
  Shard(const Experiment& experiment, const fs::path& folder, const BenchOptions& options)
      : experiment_(experiment),
        folder_(folder),
        suffix_(options.shards == 1
                    ? ""
                    : fmt::format("-{}-of-{}",
                                  (options.shard + options.shards - 1) % options.shards + 1,
                                  options.shards)),
        log_(folder / fmt::format("rows{}.jsonl", suffix_), experiment.fingerprint) {
    // Whole maps are dealt out, so that solvers are only ever compared on one machine.
    for (std::size_t i = 0; i < experiment.workloads.size(); ++i) {
      if ((i + 1) % options.shards == options.shard % options.shards)
        workloads_.push_back(&experiment.workloads[i]);
    }
  }

  const std::vector<Json>& run() {
    require_same_inputs();
    for (const Workload* workload : workloads_) {
      std::optional<Instance> instance;
      // Solvers take turns, so that a machine's drift touches them all alike.
      for (unsigned repetition = 0; repetition < experiment_.repetitions; ++repetition) {
        for (const Contender& contender : experiment_.contenders) {
          if (log_.find(workload->name, contender.name, repetition) != nullptr) continue;
          if (!instance) instance.emplace(Instance::load(*workload));
          log_.append(row_of(*instance, contender, repetition));
        }
      }
    }
    return log_.rows();
  }

 private:
  /// The experiment's text is the same, but the files that it names may have changed.
  void require_same_inputs() const {
    std::size_t rows_of_these_maps = 0;
    for (const Workload* workload : workloads_) {
      const Json* hashed = nullptr;
      for (unsigned repetition = 0; repetition < experiment_.repetitions; ++repetition) {
        for (const Contender& contender : experiment_.contenders) {
          const Json* row = log_.find(workload->name, contender.name, repetition);
          rows_of_these_maps += row != nullptr ? 1 : 0;
          if (row != nullptr && row->contains("map_hash")) hashed = row;
        }
      }
      if (hashed == nullptr || (workload->recipe && workload->query_file.empty())) continue;
      const Json facts = Instance::load(*workload).facts;
      for (const char* hash : {"map_hash", "queries_hash"}) {
        if (hashed->value(hash, Json()) != facts[hash])
          refuse(fmt::format("the files of '{}' have changed", workload->name));
      }
    }
    if (rows_of_these_maps != log_.rows().size()) refuse("its patterns match other maps now");
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(fmt::format("{} holds rows of another experiment: {}; choose another folder",
                                 folder_.string(), cause));
  }

  Json row_of(const Instance& instance, const Contender& contender, unsigned repetition) {
    const Workload& workload = instance.workload;
    const std::string key = workload.name + '\n' + contender.name;
    const fs::path per_query =
        fmt::format("queries/{:016x}.csv", hash_on(0, std::as_bytes(std::span(key))));
    const bool wants_per_query = experiment_.per_query && repetition == 0 && !workload.fields;
    const Run run = {experiment_, instance, contender, wants_per_query ? folder_ / per_query : "",
                     fs::absolute(folder_ / (".manystar-peer" + suffix_))};
    Json row = {{"map", workload.name},
                {"name", contender.name},
                {"repetition", repetition},
                {"experiment", experiment_.name},
                {"version", MANYSTAR_VERSION},
                {"options", contender.settings},
                {"series", contender.series},
                {"swept", contender.swept},
                {"peer", contender.peer.has_value()},
                {"family", workload.family},
                {"job", workload.fields ? "fields" : "routes"}};
    const Json* first = log_.find(workload.name, contender.name, 0);
    fs::remove_all(run.scratch);
    row.update(first != nullptr && first->at("status") == "timeout"
                   ? Json{{"status", "timeout"},
                          {"reason", "not run, since the first repetition timed out"}}
                   : attempt(run, oracle_));
    fs::remove_all(run.scratch);
    if (wants_per_query && row.contains("queries")) row["per_query"] = per_query;
    row.update(instance.facts);
    row["runs"] =
        experiment_.workloads.size() * experiment_.contenders.size() * experiment_.repetitions;
    row["machine"] = machine_;
    return row;
  }

  const Experiment& experiment_;
  fs::path folder_;
  std::string suffix_;
  RowLog log_;
  std::vector<const Workload*> workloads_;
  Json machine_ = describe_machine();
  Oracle oracle_;
};

}  // namespace
}  // namespace experiments

BenchOutcome run_experiment(const std::filesystem::path& file, const std::filesystem::path& folder,
                            const BenchOptions& options) {
  if (options.shards == 0 || options.shard > options.shards)
    throw InputError("a shard I/N needs N of 1 or more, and I of at most N");
  if (folder.empty()) throw InputError("the folder for the rows has no name");
  const experiments::Experiment experiment =
      experiments::load_experiment(file, options.emulate_gpu);
  experiments::Shard shard(experiment, folder, options);
  const std::vector<Json>& rows = shard.run();
  return {experiments::comparison_table(rows),
          std::any_of(rows.begin(), rows.end(),
                      [](const Json& row) { return row["status"] == "wrong"; })};
}

}  // namespace manystar
