#include "cli/job.hpp"

#include <filesystem>

#include "io/text.hpp"

namespace manystar::cli {
namespace {

namespace fs = std::filesystem;

Point parse_point(std::string_view text, std::string_view option, const Map& map) {
  if (map.is_graph())
    return {parse_whole_number(trim(text), fmt::format("on a graph, {}", option))};
  const std::size_t comma = text.find(',');
  const auto x = to_whole_number(trim(text.substr(0, comma)));
  const auto y = comma == std::string_view::npos ? std::nullopt
                                                 : to_whole_number(trim(text.substr(comma + 1)));
  if (!x || !y) throw InputError(fmt::format("{} must be X,Y, but is {}", option, in_quotes(text)));
  return {*x, *y};
}

const JobArguments& checked(const JobArguments& arguments) {
  if (arguments.from.empty() != arguments.to.empty())
    throw InputError("--from and --to go together");
  if (!arguments.from.empty() && !arguments.queries.empty()) {
    throw InputError("give a query file or --from and --to, not both");
  }
  return arguments;
}

bool is_same_regular_file(const std::string& a, const std::string& b) {
  if (a.empty() || b.empty() || a == "-" || b == "-") return false;
  std::error_code ignored;
  if (fs::exists(a, ignored))
    return fs::is_regular_file(a, ignored) && fs::equivalent(a, b, ignored);
  return fs::absolute(a).lexically_normal() == fs::absolute(b).lexically_normal();
}

}  // namespace

Job::Job(const JobArguments& arguments) : map(load_map(checked(arguments).map, arguments.blocked)) {
  if (!arguments.queries.empty())
    set = load_queries(arguments.queries, map, arguments.options.moves);
  if (!arguments.from.empty()) {
    set.queries = {
        {parse_point(arguments.from, "--from", map), parse_point(arguments.to, "--to", map)}};
  }
}

void protect_files(const std::vector<std::string>& inputs,
                   const std::vector<std::string>& outputs) {
  std::vector<std::string> taken = inputs;
  for (const std::string& output : outputs) {
    for (const std::string& other : taken) {
      if (is_same_regular_file(output, other)) {
        throw InputError(
            fmt::format("writing {} would replace another file of this command", output));
      }
    }
    taken.push_back(output);
  }
}

}  // namespace manystar::cli
