#pragma once

#include <nlohmann/json.hpp>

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
                  {"queries", totals.queries},
                  {"found", totals.found},
                  {"limit_reached", totals.limit_reached},
                  {"expanded", totals.expanded},
                  {"generated", totals.generated},
                  {"reopened", totals.reopened}};
  if (const std::string reason = solver.reason(); !reason.empty())
    summary["chosen_because"] = reason;
  for (const auto& [name, count] : totals.counters) summary[name] = count;
  summary["prepare_s"] = solver.prepare_s();
  summary["solve_s"] = totals.solve_s;
  summary["transfer_s"] = totals.transfer_s;
  return summary;
}

/// One line. Bytes of a user's text that are not UTF-8 are replaced.
inline std::string to_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace manystar
