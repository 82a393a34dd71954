#include "runner/oracle.hpp"

#include <fmt/format.h>

#include <cstring>

#include "batch/progress_line.hpp"
#include "manystar/names.hpp"
#include "manystar/registry.hpp"
#include "system/parallel.hpp"

namespace manystar::experiments {

std::vector<std::uint64_t> field_digests(const Map& map, const FieldOptions& options,
                                         std::span<const Query> queries) {
  std::vector<std::uint64_t> digests(queries.size());
  FieldSolver(map, options).each(goals_of(queries), [&](const FieldTables& tables) {
    const std::string_view bytes(FieldTables::as<char>(tables.distances).data(),
                                 tables.distances.size());
    const std::size_t size = bytes.size() / tables.count;
    for_ranges(tables.count, 1, [&](std::size_t first, std::size_t last) {
      for (std::size_t i = first; i < last; ++i)
        digests[tables.first + i] = std::hash<std::string_view>()(bytes.substr(i * size, size));
    });
  });
  return digests;
}

std::size_t Oracle::QueryHash::operator()(const Query& query) const {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(&query), sizeof query});
}

Oracle::Answers Oracle::recall(const Instance& instance, const std::string& question,
                               std::span<const Query> queries,
                               const std::function<Answers(std::span<const Query>)>& work_out) {
  if (std::exchange(map_hash_, instance.facts["map_hash"]) != map_hash_) known_.clear();
  auto& known = known_[question];
  std::vector<Query> open;
  std::copy_if(queries.begin(), queries.end(), std::back_inserter(open),
               [&](const Query& query) { return !known.contains(query); });
  if (!open.empty()) {
    const std::string bytes = in_own_process({}, [&](const EndOfLimits& /*end*/) {
      const Answers answers = work_out(open);
      return std::string(reinterpret_cast<const char*>(answers.data()),
                         std::span(answers).size_bytes());
    });
    for (std::size_t i = 0; i < open.size(); ++i) std::memcpy(&known[open[i]], &bytes.at(8 * i), 8);
  }
  Answers answers(queries.size());
  std::transform(queries.begin(), queries.end(), answers.begin(),
                 [&](const Query& query) { return known.at(query); });
  return answers;
}

std::vector<Optimum> Oracle::optima(const Instance& instance, const Contender& contender) {
  const Options& options = contender.options;
  const Guarantee guarantee =
      options.solver == "auto" ? Guarantee() : find_solver(options.solver).guarantee;
  const bool in_moves = guarantee.kind == Guarantee::Kind::fewest_moves;
  const std::vector<Query> queries = sampled(instance.queries, contender.sample);
  std::vector<Optimum> optima;
  if (!in_moves) optima = sampled(instance.published(options.moves), contender.sample);
  optima.resize(queries.size());

  std::vector<Query> open;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (optima[i].source == Optimum::Source::unknown) open.push_back(queries[i]);
  }
  const auto work_out = [&](std::span<const Query> asked) {
    ProgressLine line(instance.workload.name + ", finding the optima", asked.size());
    Answers costs;
    for (const Optimum& optimum :
         find_optima(instance.map, {.moves = options.moves}, guarantee, asked, {}, line.counter()))
      costs.push_back(optimum.cost);
    return costs;
  };
  const Answers costs =
      recall(instance, fmt::format("{} {}", name(options.moves), in_moves), open, work_out);
  auto cost = costs.begin();
  for (Optimum& optimum : optima) {
    if (optimum.source == Optimum::Source::unknown) optimum = Optimum::exact(*cost++);
  }
  return optima;
}

std::vector<std::uint64_t> Oracle::digests(const Instance& instance, const Contender& contender) {
  const FieldOptions options = {{.solver = "dijkstra", .moves = contender.options.moves},
                                contender.dtype};
  return recall(instance, fmt::format("{} {}", name(options.search.moves), name(options.dtype)),
                sampled(instance.queries, contender.sample), [&](std::span<const Query> asked) {
                  return field_digests(instance.map, options, asked);
                });
}

}  // namespace manystar::experiments
