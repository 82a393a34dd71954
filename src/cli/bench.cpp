#include "cli/commands.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "manystar/experiments.hpp"

namespace manystar::cli {

ExitStatus bench(const BenchArguments& arguments) {
  const std::string_view shard = arguments.shard;
  const std::size_t slash = shard.find('/');
  if (slash == std::string_view::npos)
    throw InputError("--shard must be I/N, but is " + in_quotes(shard));
  const BenchOutcome outcome = run_experiment(
      arguments.experiment, arguments.folder,
      {arguments.emulate_gpu, parse_number<unsigned>(shard.substr(0, slash), "the I of --shard"),
       parse_number<unsigned>(shard.substr(slash + 1), "the N of --shard")});
  OutputFile("-").write(outcome.table);
  return outcome.has_wrong_answer ? check_failed : ran;
}

}  // namespace manystar::cli
