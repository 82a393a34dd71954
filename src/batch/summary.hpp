#pragma once

#include <nlohmann/json.hpp>

#include "batch/totals.hpp"
#include "manystar/solver.hpp"

namespace manystar {

using Json = nlohmann::ordered_json;

/// What ran and what it did: the part that `--summary` and an experiment's rows have in common.
template <class AnySolver>
Json summarise(const AnySolver& solver, const Totals& totals) {
  Json summary = {{"solver", solver.options().solver},
                  {"guarantee", solver.guarantee().describe()},
                  {"device", solver.device()},
                  {"threads", solver.threads()},
                  {"prepare_s", solver.prepare_s()}};
  for_each_total(totals, [&](const char* name, auto value) { summary[name] = value; });
  if (const std::string reason = solver.reason(); !reason.empty())
    summary["chosen_because"] = reason;
  return summary;
}

/// One line. Bytes of a user's text that are not UTF-8 are replaced.
inline std::string to_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace manystar
