#pragma once

#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/command.hpp"

namespace manystar::test {

class Bench : public Command {
 protected:
  Bench() {
    write(
        "e.yaml",
        "repetitions: 2\n"
        "maps:\n"
        "  - {file: a.map, queries: a.csv}\n"
        "  - {generate: {kind: random, size: 30x20, seed: 2}, queries: {count: 9, corners: true}}\n"
        "solvers:\n"
        "  - {solver: reference, threads: 1, sample: 5}\n"
        "  - astar\n"
        "  - {solver: jps, moves: four}\n"
        "  - gpu-queues\n");
  }

  std::vector<nlohmann::json> rows(const std::string& file = "out/rows.jsonl") const {
    std::vector<nlohmann::json> rows;
    std::istringstream lines(read(file));
    for (std::string line; std::getline(lines, line);) rows.push_back(nlohmann::json::parse(line));
    return rows;
  }

  /// One field of every row.
  nlohmann::json column(const char* field, const std::string& file = "out/rows.jsonl") const {
    nlohmann::json values = nlohmann::json::array();
    for (const nlohmann::json& row : rows(file))
      values.push_back(row.value(field, nlohmann::json()));
    return values;
  }

  void write_program(const std::string& name, const std::string& script) const {
    std::filesystem::permissions(write(name, "#!/bin/sh\n" + script),
                                 std::filesystem::perms::owner_all);
  }
};

}  // namespace manystar::test
