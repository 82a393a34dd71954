// Reading an experiment's YAML so that every mistake gets its line.
#pragma once

#include <yaml-cpp/yaml.h>

#include <functional>

#include "io/text.hpp"
#include "runner/experiment.hpp"

namespace manystar::experiments {

using Keys = std::vector<std::string_view>;

[[noreturn]] void reject(const YAML::Node& node, const std::string& cause);

/// Refuses unknown and repeated keys, and gives any `InputError` the entry's line.
void for_each_entry(const YAML::Node& node, const Keys& keys,
                    const std::function<void(const std::string&, const YAML::Node&)>& read);

std::string text_of(const YAML::Node& value);

template <class Number>
Number positive(const std::string& text, std::string_view key) {
  const auto number = parse_number<Number>(text, key);
  if (!(number > 0)) throw InputError(std::string(key) + " must be more than 0");
  return number;
}

/// Replaces each `${NAME}` with that environment variable, which must be set.
std::string with_variables(std::string text);

/// Crosses the lists of one entry, which is read once for each combination.
class Sweep {
 public:
  /// The value itself, or the current item if it is a list.
  std::string pick(const std::string& key, const YAML::Node& value);
  /// What this reading has picked from lists.
  const Settings& picked() const { return picked_; }
  /// Such as " queues=64 threads=2", without the keys in `left_out`.
  std::string describe(const Keys& left_out = {}) const;
  /// False after the last combination.
  bool advance();

 private:
  Settings picked_;
  std::size_t combination_ = 0;
  /// Of the lists that this reading has met.
  std::size_t combinations_ = 1;
};

}  // namespace manystar::experiments
