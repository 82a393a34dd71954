#include "runner/experiment.hpp"

#include <fmt/ranges.h>

#include <yaml-cpp/yaml.h>
#include <zlib.h>

#include <set>

#include "io/line_reader.hpp"
#include "io/text.hpp"
#include "manystar/names.hpp"
#include "manystar/registry.hpp"

namespace manystar::experiments {
namespace {

namespace fs = std::filesystem;
using Keys = std::vector<std::string_view>;

[[noreturn]] void reject(const YAML::Node& node, const std::string& cause) {
  throw YAML::ParserException(node.Mark(), cause);
}

/// Calls `read(key, value)` for each entry, and gives any error the entry's line.
template <class Read>
void for_each_entry(const YAML::Node& node, const Keys& keys, const Read& read) {
  if (!node.IsMap()) reject(node, fmt::format("expected keys from: {}", fmt::join(keys, ", ")));
  std::set<std::string> seen;
  for (const auto& entry : node) {
    const std::string key = entry.first.Scalar();
    try {
      position_among(keys, key, "key");
      if (!seen.insert(key).second) throw InputError(fmt::format("'{}' is given twice", key));
      read(key, entry.second);
    } catch (const InputError& error) {
      reject(entry.first, error.what());
    }
  }
}

std::string text_of(const YAML::Node& value) {
  if (!value.IsScalar()) throw InputError("expected a single value");
  return value.Scalar();
}

template <class Number>
Number positive(const YAML::Node& value, std::string_view key) {
  const auto number = parse_number<Number>(text_of(value), key);
  if (number == 0) throw InputError(fmt::format("{} must be 1 or more", key));
  return number;
}

MapRecipe read_recipe(const YAML::Node& node) {
  MapRecipe recipe;
  for_each_entry(node, {"kind", "size", "seed", "density"},
                 [&](const std::string& key, const YAML::Node& value) {
                   if (key == "kind")
                     recipe.kind =
                         map_kinds()[position_among(map_kinds(), text_of(value), "kind of map")];
                   if (key == "size")
                     std::tie(recipe.width, recipe.height) = parse_size(text_of(value));
                   if (key == "seed")
                     recipe.seed = parse_number<std::uint64_t>(text_of(value), key);
                   if (key == "density") recipe.density = parse_number<double>(text_of(value), key);
                 });
  if (recipe.kind.empty() || recipe.width == 0)
    reject(node, "a generated map needs a kind and a size");
  return recipe;
}

void read_query_settings(const YAML::Node& node, Workload& workload) {
  for_each_entry(node, {"count", "seed", "corners", "repeat"},
                 [&](const std::string& key, const YAML::Node& value) {
                   if (key == "count")
                     workload.count = parse_number<std::size_t>(text_of(value), key);
                   if (key == "seed")
                     workload.seed = parse_number<std::uint64_t>(text_of(value), key);
                   if (key == "repeat") workload.repeat = positive<std::size_t>(value, key);
                   if (key == "corners") workload.corners = parse_switch(text_of(value), key);
                 });
}

fs::path existing_file(const fs::path& folder, const YAML::Node& value) {
  fs::path file = folder / text_of(value);
  if (!fs::exists(file)) throw InputError(fmt::format("there is no file {}", file.string()));
  return file;
}

Workload read_workload(const YAML::Node& node, const fs::path& folder) {
  Workload workload;
  for_each_entry(node, {"name", "file", "blocked", "generate", "queries", "fields"},
                 [&](const std::string& key, const YAML::Node& value) {
                   if (key == "name") workload.name = text_of(value);
                   if (key == "file") workload.map_file = existing_file(folder, value);
                   if (key == "blocked") workload.blocked = parse_blocked(text_of(value));
                   if (key == "fields") workload.fields = parse_switch(text_of(value), key);
                   if (key == "generate") workload.recipe = read_recipe(value);
                   if (key == "queries" && value.IsMap()) read_query_settings(value, workload);
                   if (key == "queries" && !value.IsMap())
                     workload.query_file = existing_file(folder, value);
                 });
  if (workload.map_file.empty() != workload.recipe.has_value())
    reject(node, "a map needs either 'file' or 'generate'");
  if (workload.query_file.empty() && workload.count == 0 && !workload.corners)
    reject(node, "a map needs 'queries'");
  if (!workload.name.empty()) return workload;
  const std::optional<MapRecipe>& recipe = workload.recipe;
  workload.name =
      recipe ? fmt::format("{}-{}x{}-{}", recipe->kind, recipe->width, recipe->height, recipe->seed)
             : workload.map_file.stem().string();
  return workload;
}

Contender read_contender(const YAML::Node& node, bool emulate_gpu) {
  Contender contender;
  std::string described;
  const auto read = [&](const std::string& key, const YAML::Node& value) {
    if (key == "name") {
      contender.name = text_of(value);
    } else if (key == "sample") {
      contender.sample = positive<std::size_t>(value, key);
    } else if (key == "dtype") {
      contender.dtype = from_name<FieldType>(contender.settings[key] = text_of(value), key);
    } else if (key == "on-device") {
      contender.on_device = parse_switch(contender.settings[key] = text_of(value), key);
    } else {
      set_option(contender.options, key, contender.settings[key] = text_of(value));
      if (key == "solver" && value.Scalar() != "auto" &&
          find_solver(value.Scalar()).has(Feature::emulate_gpu)) {
        contender.options.emulate_gpu |= emulate_gpu;
      }
    }
    if (key != "solver" && contender.settings.contains(key))
      described += fmt::format(" {}={}", key, value.Scalar());
  };
  Keys keys = {"name", "sample", "dtype", "on-device"};
  for (const OptionField& field : option_fields()) keys.push_back(field.name);
  if (node.IsScalar()) {
    try {
      read("solver", node);
    } catch (const InputError& error) {
      reject(node, error.what());
    }
  } else {
    for_each_entry(node, keys, read);
  }
  if (contender.name.empty()) contender.name = contender.options.solver + described;
  return contender;
}

template <class Read>
auto read_list(const YAML::Node& list, const Read& read) {
  if (!list.IsSequence()) throw InputError("expected a list");
  std::vector<decltype(read(list))> items;
  std::set<std::string> names;
  for (const YAML::Node& node : list) {
    items.push_back(read(node));
    if (!names.insert(items.back().name).second) {
      reject(node,
             fmt::format("two entries are called '{}'; give one a 'name'", items.back().name));
    }
  }
  return items;
}

std::string read_text(LineReader& lines) {
  std::string text;
  while (const auto line = lines.next()) {
    if (text.append(*line).append("\n").size() > (16U << 20))
      throw InputError("the file is longer than 16 MiB");
  }
  return text;
}

}  // namespace

Experiment load_experiment(const fs::path& file, bool emulate_gpu) try {
  const YAML::Node root = YAML::Load(LineReader::parse(file, read_text));
  Experiment experiment;
  experiment.name = file.stem().string();
  const auto workload = [&](const YAML::Node& node) {
    return read_workload(node, file.parent_path());
  };
  const auto contender = [&](const YAML::Node& node) { return read_contender(node, emulate_gpu); };
  for_each_entry(root, {"name", "repetitions", "maps", "solvers"},
                 [&](const std::string& key, const YAML::Node& value) {
                   if (key == "name") experiment.name = text_of(value);
                   if (key == "repetitions")
                     experiment.repetitions = positive<unsigned>(value, key);
                   if (key == "maps") experiment.workloads = read_list(value, workload);
                   if (key == "solvers") experiment.contenders = read_list(value, contender);
                 });
  if (experiment.workloads.empty() || experiment.contenders.empty())
    reject(root, "an experiment needs 'maps' and 'solvers'");
  const std::string content = YAML::Dump(root) + (emulate_gpu ? "emulated" : "");
  experiment.fingerprint = fmt::format(
      "{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size()));
  return experiment;
} catch (const YAML::Exception& error) {
  throw InputError(
      fmt::format("{}:{}: {}", file.string(), std::max(error.mark.line, 0) + 1, error.msg));
}

}  // namespace manystar::experiments
