// The command line's grammar, and the mapping of errors to exit statuses.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>

#include "cli/commands.hpp"
#include "io/text.hpp"
#include "manystar/error.hpp"
#include "manystar/generate.hpp"
#include "manystar/names.hpp"

namespace manystar::cli {
namespace {

void add_blocked(CLI::App& command, std::optional<double>& blocked) {
  command
      .add_option_function<std::string>(
          "--blocked", [&blocked](const std::string& text) { blocked = parse_blocked(text); },
          "The value of an array's blocked cells; needed if it holds zeros or booleans")
      ->type_name("VALUE");
}

/// The map, and those of the search options that `is_wanted`.
void add_map(CLI::App& command, JobArguments& job, bool (*is_wanted)(std::string_view option)) {
  command.add_option("MAP", job.map, "A grid (.map, .npy) or a graph (.gr, .el, .wel, .mtx)")
      ->required()
      ->type_name("FILE");
  add_blocked(command, job.blocked);
  for (const OptionField& field : option_fields()) {
    if (!is_wanted(field.name)) continue;
    const auto set = [&job, &field](const std::string& text) {
      set_option(job.options, field.name, text);
    };
    const std::string flag = fmt::format("--{}", field.name);
    if (field.value.empty()) {
      command.add_flag_callback(
          flag, [set] { set("true"); }, std::string(field.help));
    } else {
      command.add_option_function<std::string>(flag, set, std::string(field.help))
          ->type_name(field.value);
    }
  }
}

bool is_for_tables(std::string_view option) {
  return option == "solver" || option == "moves" || option == "threads" || option == "emulate-gpu";
}

void add_saved_index(CLI::App& command, JobArguments& job) {
  command.add_option("--index", job.index, "A file from `manystar index`")->type_name("FILE");
}

void add_queries(CLI::App& command, JobArguments& job) {
  add_saved_index(command, job);
  command
      .add_option("QUERIES", job.queries,
                  "A .scen, a .p2p, or CSV with sx,sy,gx,gy or source,target")
      ->type_name("FILE");
  command.add_option("--from", job.from, "The start of one query: column and row, or a node's id")
      ->type_name("X,Y");
  command.add_option("--to", job.to, "Its goal")->type_name("X,Y");
}

void add_summary(CLI::App& command, std::string& summary) {
  command.add_option("--summary", summary, "Counts and times, as JSON")->type_name("FILE");
}

CLI::Option* add_output(CLI::App& command, std::string& output, const std::string& help) {
  return command.add_option("-o,--output", output, help)->type_name("FILE");
}

void add_solve(CLI::App& command, SolveArguments& arguments) {
  add_map(command, arguments.job, [](std::string_view /*option*/) { return true; });
  add_queries(command, arguments.job);
  command.add_flag("--check", arguments.check,
                   "Walk every path, and hold its cost to the guarantee");
  add_output(command, arguments.output, "Default: standard output");
  command.add_option("--format", arguments.format, "Default: csv")->type_name("csv|jsonl");
  command
      .add_option("--trace", arguments.trace,
                  "The events of one query, for Posthoc; name it NAME.trace.json")
      ->type_name("FILE");
  add_summary(command, arguments.summary);
  command.add_flag("--alone", arguments.alone, "Under mpirun or srun, do not join the other ranks");
  command.parse_complete_callback([&] { arguments.command_line = command.config_to_str(); });
}

void add_field(CLI::App& command, FieldArguments& arguments) {
  add_map(command, arguments.job, is_for_tables);
  command.add_option("--goals", arguments.goals, "CSV with the columns x,y or node")
      ->required()
      ->type_name("FILE");
  add_output(command, arguments.output, "A .npy of shape (goals, rows, columns)")->required();
  command.add_flag("--nearest", arguments.nearest,
                   "One field, of the distance to the nearest goal");
  command.add_option("--flow", arguments.flow, "A .npy of the next move from each cell")
      ->type_name("FILE");
  command.add_option("--dtype", arguments.dtype, "Default: float64")
      ->type_name(fmt::to_string(fmt::join(names_of(FieldType{}), "|")));
  command
      .add_option("--max-memory", arguments.max_memory,
                  "For the tables held at a time (default: 256)")
      ->type_name("MB");
  add_summary(command, arguments.summary);
}

void add_matrix(CLI::App& command, MatrixArguments& arguments) {
  add_map(command, arguments.job, is_for_tables);
  add_saved_index(command, arguments.job);
  command.add_option("--sources", arguments.sources, "CSV with the columns x,y or node")
      ->required()
      ->type_name("FILE");
  command.add_option("--targets", arguments.targets, "The same")->required()->type_name("FILE");
  add_output(command, arguments.output, "A .npy of shape (sources, targets)")->required();
  add_summary(command, arguments.summary);
}

void add_index(CLI::App& command, IndexArguments& arguments) {
  add_map(command, arguments.job,
          [](std::string_view option) { return option == "moves" || option == "threads"; });
  add_output(command, arguments.output, "The index, for --index")->required();
  command
      .add_option("--max-memory", arguments.max_memory,
                  "For the build (default: a quarter of what is free)")
      ->type_name("MB");
}

void add_draw(CLI::App& command, DrawArguments& arguments) {
  add_map(command, arguments.job, [](std::string_view option) { return option != "paths"; });
  add_queries(command, arguments.job);
  add_output(command, arguments.output, "A PNG picture")->required();
}

void add_view(CLI::App& command, ViewArguments& arguments) {
  command.add_option("MAP", arguments.map, "A grid to begin with")->type_name("FILE");
  add_blocked(command, arguments.blocked);
  command.add_option("--port", arguments.port, "On 127.0.0.1 (default: any that is free)")
      ->type_name("N");
}

void add_generate(CLI::App& command, GenerateArguments& arguments) {
  command
      .add_option("KIND", arguments.kind,
                  fmt::format("{}, or queries", fmt::join(map_kinds(), ", ")))
      ->required();
  command.add_option("MAP", arguments.map, "For queries: their map")->type_name("FILE");
  command.add_option("--size", arguments.size, "Columns and rows of the map")->type_name("WxH");
  command.add_option("--seed", arguments.seed, "Default: 1")->type_name("N");
  command
      .add_option("--density", arguments.density,
                  "The blocked share of random and rectangles (default: 0.25)")
      ->type_name("D");
  add_blocked(command, arguments.blocked);
  command.add_option("--count", arguments.count, "The number of queries")->type_name("N");
  add_output(command, arguments.output,
             "Queries are CSV unless this ends in .scen (default: standard output)");
}

void add_bench(CLI::App& command, BenchArguments& arguments) {
  command.add_option("EXPERIMENT", arguments.experiment, "A YAML file of maps and solvers")
      ->required()
      ->type_name("FILE");
  add_output(command, arguments.folder, "The folder for the rows")->required()->type_name("DIR");
  command.add_flag("--emulate-gpu", arguments.emulate_gpu, "Run the CUDA solvers on the emulator");
  command
      .add_option("--shard", arguments.shard,
                  "Run only the I-th of N shares of the maps; I may count from 0 or 1")
      ->type_name("I/N");
}

ExitStatus run(int argc, char** argv) {
  CLI::App app("Parallel and GPU A*", "manystar");
  app.set_version_flag("--version", "manystar " MANYSTAR_VERSION);
  app.require_subcommand(0, 1);
  ExitStatus status = ran;
  const auto add_command = [&]<class Arguments>(const char* name, const char* help,
                                                void (*add)(CLI::App&, Arguments&),
                                                ExitStatus (*execute)(const Arguments&)) {
    const auto arguments = std::make_shared<Arguments>();
    add(*app.add_subcommand(name, help)->callback([=, &status] { status = execute(*arguments); }),
        *arguments);
  };
  add_command("solve", "Route one query or a batch", add_solve, solve);
  app.add_subcommand("solvers", "List the solvers")->callback([&] { status = list_solvers(); });
  add_command("field", "Measure the distance to goals from every cell", add_field, field);
  add_command("index", "Build and save the hub labels of a map", add_index, index);
  add_command("matrix", "Find the cost from each source to each target", add_matrix, matrix);
  add_command("generate", "Make a seeded map, or queries for a map", add_generate, generate);
  add_command("draw", "Draw a map, a search or a batch's traffic", add_draw, draw);
  add_command("view", "Watch searches in a browser", add_view, view);
  add_command("bench", "Run or resume an experiment", add_bench, bench);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ran : bad_input;
  }
  if (!app.get_subcommands().empty()) return status;
  std::fputs(app.help().c_str(), stderr);
  return bad_input;
}

ExitStatus fail(ExitStatus status, const char* cause) {
  std::fprintf(stderr, "manystar: %s\n", cause);
  return status;
}

}  // namespace

ExitStatus report_current_error() try { throw; } catch (const InputError& error) {
  return fail(bad_input, error.what());
} catch (const std::bad_alloc&) {
  return fail(missing_resource, "not enough memory");
} catch (const std::exception& error) {
  return fail(missing_resource, error.what());
}

}  // namespace manystar::cli

int main(int argc, char** argv) try {
  // A file-size limit then fails a write as a full disk does, instead of killing the process.
  std::signal(SIGXFSZ, SIG_IGN);
  return manystar::cli::run(argc, argv);
} catch (...) {
  return manystar::cli::report_current_error();
}
