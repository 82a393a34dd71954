// What the commands that search say about their run.
#pragma once

#include <fmt/format.h>

#include <optional>

#include "batch/summary.hpp"
#include "io/output_file.hpp"

namespace manystar::cli {

/// The file of `--summary`, if one was asked for. It is opened first, so that a bad name fails
/// early.
class SummaryFile {
 public:
  explicit SummaryFile(const std::string& path) {
    if (!path.empty()) file_.emplace(path);
  }

  void write(const Json& fields, double load_s, double write_s) {
    if (!file_) return;
    Json summary = {{"format", 1}};
    summary.update(fields);
    summary.update({{"load_s", load_s}, {"write_s", write_s}});
    file_->write(to_line(summary));
    file_->commit();
  }

 private:
  std::optional<OutputFile> file_;
};

template <class AnySolver>
std::string describe_place(const AnySolver& solver) {
  if (solver.device() != "cpu") return solver.device();
  return fmt::format("{} thread{}", solver.threads(), solver.threads() == 1 ? "" : "s");
}

/// Nothing under emulation, whose times mean nothing.
template <class AnySolver>
std::string describe_times(const AnySolver& solver, const Totals& totals) {
  if (solver.options().emulate_gpu) return {};
  return fmt::format("; prepared in {:.3g} s, solved in {:.3g} s", solver.prepare_s(),
                     totals.solve_s);
}

}  // namespace manystar::cli
