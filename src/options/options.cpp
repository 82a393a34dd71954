#include "manystar/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <type_traits>
#include <vector>

#include "io/text.hpp"
#include "manystar/error.hpp"
#include "manystar/names.hpp"

namespace manystar {
namespace {

template <class T>
void parse_into(T& field, std::string_view name, std::string_view text) {
  if constexpr (std::is_same_v<T, std::string>) {
    field = text;
  } else if constexpr (std::is_same_v<T, bool>) {
    field = parse_switch(text, name);
  } else if constexpr (std::is_enum_v<T>) {
    field = from_name<T>(text, name);
  } else {
    field = parse_number<T>(text, name);
  }
}

template <class T>
void parse_into(std::optional<T>& field, std::string_view name, std::string_view text) {
  T value{};
  parse_into(value, name, text);
  field = value;
}

template <auto member>
void assign(Options& options, std::string_view name, std::string_view text) {
  parse_into(options.*member, name, text);
}

template <class Enum>
std::string choices() {
  return fmt::to_string(fmt::join(names_of(Enum{}), "|"));
}

void require(bool holds, const char* rule) {
  if (!holds) throw InputError(rule);
}

}  // namespace

std::span<const OptionField> option_fields() {
  static const std::vector<OptionField> fields = {
      {"solver", "NAME", "One of `manystar solvers` (default: auto)", assign<&Options::solver>},
      {"moves", choices<Moves>(), "The move rule on grids (default: octile)",
       assign<&Options::moves>},
      {"heuristic", choices<Heuristic>(), "Default: the tightest admissible geometric one",
       assign<&Options::heuristic>},
      {"weight", "W", "f = g + W * h (default: 1)", assign<&Options::weight>},
      {"tie-break", choices<TieBreak>(), "The order among equal f", assign<&Options::tie_break>},
      {"open-list", choices<OpenList>(), "The queue of a best-first solver",
       assign<&Options::open_list>},
      {"plain", "", "No component test and no canonical pruning", assign<&Options::plain>},
      {"max-expansions", "N", "Give up on a query after N expansions",
       assign<&Options::max_expansions>},
      {"max-cost", "C", "Give up on a query that has no path of cost C or less",
       assign<&Options::max_cost>},
      {"threads", "N", "Default: all that the process may use", assign<&Options::threads>},
      {"queues", "K", "Priority queues a query, on the GPU (default: fitted to the device)",
       assign<&Options::queues>},
      {"cluster-size", "N", "The side of hpa's smallest clusters (default: 16)",
       assign<&Options::cluster_size>},
      {"paths", choices<PathDetail>(), "How much of each path to give (default: waypoints)",
       assign<&Options::paths>},
      {"emulate-gpu", "", "Run a CUDA solver's kernel source on the CPU; times mean nothing",
       assign<&Options::emulate_gpu>},
  };
  return fields;
}

const OptionField& option_named(std::string_view name) {
  std::vector<std::string_view> known;
  for (const OptionField& field : option_fields()) known.push_back(field.name);
  return option_fields()[position_among(known, name, "option")];
}

void set_option(Options& options, std::string_view name, std::string_view text) {
  option_named(name).assign(options, name, text);
  check_ranges(options);
}

void check_ranges(const Options& options) {
  const double weight = options.weight.value_or(1);
  const unsigned threads = options.threads.value_or(1);
  require(weight >= 0 && std::isfinite(weight), "weight must be finite, and 0 or more");
  require(options.max_cost.value_or(0) >= 0, "max-cost must be 0 or more");
  require(threads >= 1 && threads <= 4096, "threads must be from 1 to 4096");
  const unsigned cluster = options.cluster_size.value_or(2);
  require(cluster >= 2 && cluster <= 256, "cluster-size must be from 2 to 256");
  require(!(options.heuristic && options.custom_heuristic),
          "give a heuristic or a custom one, not both");
  require(options.queues.value_or(1) >= 1, "queues must be 1 or more");
}

}  // namespace manystar
