// Each command takes its parsed arguments and returns the exit status.
#pragma once

#include <optional>
#include <string>

#include "cli/job.hpp"

namespace manystar::cli {

enum ExitStatus { ran = 0, check_failed = 1, bad_input = 2, missing_resource = 3 };

struct SolveArguments {
  JobArguments job;
  std::string output;
  std::string format = "csv";
  std::string summary;
  std::string trace;
  bool check = false;
  bool alone = false;
  /// Ranks compare theirs.
  std::string command_line;
};

struct DrawArguments {
  JobArguments job;
  std::string output;
};

struct FieldArguments {
  JobArguments job;
  std::string goals;
  std::string output;
  std::string flow;
  std::string dtype = "float64";
  std::string max_memory = "256";
  std::string summary;
  bool nearest = false;
};

struct MatrixArguments {
  JobArguments job;
  std::string sources;
  std::string targets;
  std::string output;
  std::string summary;
};

struct IndexArguments {
  JobArguments job;
  std::string output;
  std::string max_memory;
};

struct ViewArguments {
  std::string map;
  std::optional<double> blocked;
  std::string port = "0";
};

struct GenerateArguments {
  std::string kind;
  std::string map;
  std::string size;
  std::string seed = "1";
  std::string density;
  std::string count;
  std::optional<double> blocked;
  std::string output;
};

struct BenchArguments {
  std::string experiment;
  std::string folder;
  std::string shard = "1/1";
  bool emulate_gpu = false;
};

ExitStatus solve(const SolveArguments& arguments);
ExitStatus field(const FieldArguments& arguments);
ExitStatus index(const IndexArguments& arguments);
ExitStatus matrix(const MatrixArguments& arguments);
ExitStatus view(const ViewArguments& arguments);
ExitStatus draw(const DrawArguments& arguments);
ExitStatus generate(const GenerateArguments& arguments);
ExitStatus bench(const BenchArguments& arguments);
ExitStatus list_solvers();

/// Within a `catch`: prints the cause, and returns the status that suits it.
ExitStatus report_current_error();

}  // namespace manystar::cli
