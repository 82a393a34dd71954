#include "runner/experiment.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <set>

#include "io/line_reader.hpp"
#include "manystar/names.hpp"
#include "manystar/registry.hpp"
#include "runner/workloads.hpp"

namespace manystar::experiments {
namespace {

namespace fs = std::filesystem;

/// A peer that is not there is a row and no mistake, so that one file serves every machine.
void find_program(Peer& peer, const fs::path& folder, const std::string& text) try {
  peer.program = fs::absolute(folder / with_variables(text));
  if (access(peer.program.c_str(), X_OK) != 0)
    peer.absence = "there is no program " + peer.program.string();
} catch (const InputError& error) {
  peer.absence = error.what();
}

Contender read_peer(const YAML::Node& node, const fs::path& folder) {
  Contender contender;
  Peer& peer = contender.peer.emplace();
  const auto read = [&](const std::string& key, const YAML::Node& value) {
    if (key == "name") contender.name = text_of(value);
    if (key == "sample") contender.sample = positive<std::size_t>(text_of(value), key);
    if (key == "optimal")
      peer.is_optimal = parse_switch(contender.settings[key] = text_of(value), key);
    if (key == "gppc") find_program(peer, folder, contender.settings[key] = text_of(value));
  };
  for_each_entry(node, {"gppc", "name", "sample", "optimal"}, read);
  // Every entry's program is called `run`, so its folder names it.
  const fs::path given = contender.settings["gppc"];
  if (contender.name.empty())
    contender.name =
        (given.filename() == "run" && given.has_parent_path() ? given.parent_path() : given)
            .filename();
  contender.series = contender.name;
  return contender;
}

Contender read_contender(const YAML::Node& node, Sweep& sweep, bool emulate_gpu) {
  Contender contender;
  std::string described;
  const auto read = [&](const std::string& key, const YAML::Node& value) {
    if (key == "name") return void(contender.name = text_of(value));
    if (key == "sample") return void(contender.sample = positive<std::size_t>(text_of(value), key));
    const std::string& text = contender.settings[key] = sweep.pick(key, value);
    if (key == "dtype") {
      contender.dtype = from_name<FieldType>(text, key);
    } else if (key == "on-device") {
      contender.on_device = parse_switch(text, key);
    } else {
      set_option(contender.options, key, text);
    }
    if (key == "solver" && text != "auto" && find_solver(text).has(Feature::emulate_gpu))
      contender.options.emulate_gpu |= emulate_gpu;
    if (key != "solver" && !value.IsSequence()) described += fmt::format(" {}={}", key, text);
  };
  Keys keys = {"name", "gppc", "sample", "dtype", "on-device"};
  for (const OptionField& field : option_fields()) keys.push_back(field.name);
  node.IsScalar() ? read("solver", node) : for_each_entry(node, keys, read);

  contender.swept = sweep.picked();
  const bool sweeps_solvers = contender.swept.erase("solver") > 0;
  contender.series = contender.name.empty() ? contender.options.solver + described
                     : sweeps_solvers       ? contender.name + " " + contender.options.solver
                                            : contender.name;
  contender.name = contender.series + sweep.describe({"solver"});
  return contender;
}

/// `read(entry, sweep)` gives the items of one combination of the entry's lists.
template <class Item, class Read>
void read_list(const YAML::Node& list, std::vector<Item>& items, const Read& read) {
  if (!list.IsSequence()) throw InputError("expected a list");
  std::set<std::string> names;
  for (const YAML::Node& node : list) try {
      Sweep sweep;
      do {
        for (Item& item : read(node, sweep)) {
          if (!names.insert(item.name).second)
            throw InputError(
                fmt::format("two entries are called '{}'; give one a 'name'", item.name));
          items.push_back(std::move(item));
        }
      } while (sweep.advance());
    } catch (const InputError& error) {
      reject(node, error.what());
    }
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
  const auto workloads = [&](const YAML::Node& node, Sweep& sweep) {
    return read_workloads(node, sweep, file.parent_path());
  };
  const auto contenders = [&](const YAML::Node& node, Sweep& sweep) {
    return std::vector{node.IsMap() && node["gppc"] ? read_peer(node, file.parent_path())
                                                    : read_contender(node, sweep, emulate_gpu)};
  };
  const auto read = [&](const std::string& key, const YAML::Node& value) {
    if (key == "maps") return read_list(value, experiment.workloads, workloads);
    if (key == "solvers") return read_list(value, experiment.contenders, contenders);
    const std::string text = text_of(value);
    if (key == "name") experiment.name = text;
    if (key == "repetitions") experiment.repetitions = positive<unsigned>(text, key);
    if (key == "warm-up") experiment.warm_up = parse_number<std::size_t>(text, key);
    if (key == "per-query") experiment.per_query = parse_switch(text, key);
    if (key == "time-limit") experiment.limits.seconds = positive<double>(text, key);
    if (key == "memory-limit") experiment.limits.megabytes = positive<double>(text, key);
  };
  for_each_entry(root,
                 {"name", "repetitions", "warm-up", "per-query", "time-limit", "memory-limit",
                  "maps", "solvers"},
                 read);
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
