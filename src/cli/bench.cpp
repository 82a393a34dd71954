#include "cli/commands.hpp"
#include "io/output_file.hpp"
#include "runner/runner.hpp"
#include "runner/table.hpp"

namespace manystar::cli {

ExitStatus bench(const BenchArguments& arguments) {
  const experiments::Experiment experiment =
      experiments::load_experiment(arguments.experiment, arguments.emulate_gpu);
  const std::vector<Json> rows = experiments::run_experiment(experiment, arguments.folder);
  OutputFile("-").write(experiments::comparison_table(rows));
  const auto is_wrong = [](const Json& row) { return row["status"] == "wrong"; };
  return std::any_of(rows.begin(), rows.end(), is_wrong) ? check_failed : ran;
}

}  // namespace manystar::cli
