#include "runner/yaml_entries.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "manystar/names.hpp"

namespace manystar::experiments {

void reject(const YAML::Node& node, const std::string& cause) {
  throw YAML::ParserException(node.Mark(), cause);
}

void for_each_entry(const YAML::Node& node, const Keys& keys,
                    const std::function<void(const std::string&, const YAML::Node&)>& read) {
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

std::string with_variables(std::string text) {
  for (std::size_t at = 0; (at = text.find("${", at)) != std::string::npos;) {
    const std::size_t end = text.find('}', at);
    if (end == std::string::npos) throw InputError("a '${' has no '}'");
    const std::string name = text.substr(at + 2, end - at - 2);
    const char* value = std::getenv(name.c_str());
    if (value == nullptr || *value == '\0')
      throw InputError(fmt::format("the environment variable {} is not set", name));
    text.replace(at, end + 1 - at, value);
    at += std::string_view(value).size();
  }
  return text;
}

std::string Sweep::pick(const std::string& key, const YAML::Node& value) {
  if (!value.IsSequence()) return text_of(value);
  if (value.size() == 0) throw InputError("the list is empty");
  const std::size_t item = combination_ / combinations_ % value.size();
  combinations_ *= value.size();
  if (combinations_ > 100000) throw InputError("the lists make over 100,000 combinations");
  return picked_[key] = text_of(value[item]);
}

std::string Sweep::describe(const Keys& left_out) const {
  std::string text;
  for (const auto& [key, value] : picked_) {
    if (std::find(left_out.begin(), left_out.end(), key) == left_out.end())
      text += fmt::format(" {}={}", key, value);
  }
  return text;
}

bool Sweep::advance() { return ++combination_ < std::exchange(combinations_, 1); }

}  // namespace manystar::experiments
