#include "runner/workloads.hpp"

#include <fmt/format.h>
#include <glob.h>

#include "io/input_file.hpp"
#include "manystar/names.hpp"

namespace manystar::experiments {
namespace {

namespace fs = std::filesystem;

MapRecipe read_recipe(const YAML::Node& node, Sweep& sweep) {
  MapRecipe recipe;
  const auto read = [&](const std::string& key, const YAML::Node& value) {
    const std::string text = sweep.pick(key, value);
    if (key == "kind") recipe.kind = map_kinds()[position_among(map_kinds(), text, "kind of map")];
    if (key == "size") std::tie(recipe.width, recipe.height) = parse_size(text);
    if (key == "seed") recipe.seed = parse_number<std::uint64_t>(text, key);
    if (key == "density") recipe.density = parse_number<double>(text, key);
  };
  for_each_entry(node, {"kind", "size", "seed", "density"}, read);
  if (recipe.kind.empty() || recipe.width == 0)
    reject(node, "a generated map needs a kind and a size");
  return recipe;
}

void read_query_settings(const YAML::Node& node, Sweep& sweep, Workload& workload) {
  const auto read = [&](const std::string& key, const YAML::Node& value) {
    const std::string text = sweep.pick(key == "seed" ? "query-seed" : key, value);
    if (key == "count") workload.count = parse_number<std::size_t>(text, key);
    if (key == "seed") workload.seed = parse_number<std::uint64_t>(text, key);
    if (key == "repeat") workload.repeat = positive<std::size_t>(text, key);
    if (key == "corners") workload.corners = parse_switch(text, key);
  };
  for_each_entry(node, {"count", "seed", "corners", "repeat"}, read);
}

std::string as_literal(const std::string& path) {
  std::string pattern;
  for (const char c : path)
    pattern.append(std::string_view("*?[\\").find(c) != std::string_view::npos ? 1 : 0, '\\') += c;
  return pattern;
}

std::vector<fs::path> matching_files(const fs::path& folder, const std::string& pattern) {
  if (is_there(folder / pattern)) return {folder / pattern};
  glob_t found = {};
  glob((fs::path(as_literal(folder)) / pattern).c_str(), 0, nullptr, &found);
  std::vector<fs::path> files(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  if (files.empty()) throw InputError("there is no file " + (folder / pattern).string());
  return files;
}

/// `{map}` stands for the map's file, and `{stem}` for its name alone, without the extension.
fs::path query_file_of(const fs::path& map, const YAML::Node& value, const fs::path& folder) {
  std::string text = with_variables(text_of(value));
  if (const std::size_t at = text.find("{stem}"); at != std::string::npos)
    text.replace(at, 6, map.stem());
  fs::path file =
      text.starts_with("{map}") ? fs::path(map.string() + text.substr(5)) : folder / text;
  if (!is_there(file)) reject(value, "there is no file " + file.string());
  return file;
}

void give_names(Workload& workload, const Sweep& sweep, bool is_one_of_several_files) {
  const std::string stem = workload.map_file.stem();
  const std::optional<MapRecipe>& recipe = workload.recipe;
  const bool is_named = !workload.name.empty();
  if (is_named && is_one_of_several_files) workload.name += " " + stem;
  Keys in_name = {"file"};
  if (!is_named) in_name.emplace_back("kind");
  Keys not_in_family = in_name;
  not_in_family.insert(not_in_family.end(), {"size", "seed", "query-seed", "count", "repeat"});
  workload.family = (is_named ? workload.name
                     : recipe ? recipe->kind
                              : stem) +
                    sweep.describe(not_in_family);
  if (!is_named) {
    in_name.insert(in_name.end(), {"size", "seed"});
    workload.name = recipe ? fmt::format("{}-{}x{}-{}", recipe->kind, recipe->width, recipe->height,
                                         recipe->seed)
                           : stem;
  }
  workload.name += sweep.describe(in_name);
}

}  // namespace

std::vector<Workload> read_workloads(const YAML::Node& node, Sweep& sweep, const fs::path& folder) {
  Workload common;
  std::vector<fs::path> files = {""};
  const auto read = [&](const std::string& key, const YAML::Node& value) {
    if (key == "name") common.name = text_of(value);
    if (key == "file") files = matching_files(folder, with_variables(sweep.pick(key, value)));
    if (key == "blocked") common.blocked = parse_blocked(text_of(value));
    if (key == "fields") common.fields = parse_switch(text_of(value), key);
    if (key == "sample") common.sample = positive<std::size_t>(text_of(value), key);
    if (key == "generate") common.recipe = read_recipe(value, sweep);
    if (key == "queries")
      value.IsMap() ? read_query_settings(value, sweep, common)
                    : void(with_variables(text_of(value)));
  };
  for_each_entry(node, {"name", "file", "blocked", "generate", "queries", "sample", "fields"},
                 read);
  if (node["file"].IsDefined() == common.recipe.has_value())
    reject(node, "a map needs either 'file' or 'generate'");
  const bool has_query_file = node["queries"] && node["queries"].IsScalar();
  if (!has_query_file && common.count == 0 && !common.corners)
    reject(node, "a map needs 'queries'");

  std::vector<Workload> workloads;
  for (const fs::path& file : files) {
    Workload& workload = workloads.emplace_back(common);
    workload.map_file = file;
    if (has_query_file) workload.query_file = query_file_of(file, node["queries"], folder);
    give_names(workload, sweep, files.size() > 1 || sweep.picked().contains("file"));
  }
  return workloads;
}

}  // namespace manystar::experiments
