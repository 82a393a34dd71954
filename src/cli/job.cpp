#include "cli/job.hpp"

#include <filesystem>

#include "batch/progress_line.hpp"
#include "io/text.hpp"

namespace manystar::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t chunk_size = std::size_t{1} << 20;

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

Job::Job(const JobArguments& arguments)
    : map(load_map(checked(arguments).map, arguments.blocked)), arguments_(arguments) {
  if (!arguments.from.empty()) {
    chunks_.push_back(
        {{{parse_point(arguments.from, "--from", map), parse_point(arguments.to, "--to", map)}},
         {},
         {}});
    count_ = 1;
  }
  if (arguments.queries.empty()) return;
  std::error_code ignored;
  const bool can_read_again = fs::is_regular_file(arguments.queries, ignored);
  stream_queries(arguments.queries, map, arguments.options.moves, chunk_size, [&](QuerySet& set) {
    count_ += set.queries.size();
    count_ > chunk_size&& can_read_again ? chunks_.clear() : chunks_.push_back(std::move(set));
  });
}

void Job::for_each_chunk(const std::function<void(const QuerySet&)>& use) const {
  if (count_ > 0 && chunks_.empty())
    stream_queries(arguments_.queries, map, arguments_.options.moves, chunk_size, use);
  for (const QuerySet& chunk : chunks_) use(chunk);
}

Options options_for(const JobArguments& arguments, const Map& map) {
  Options options = arguments.options;
  options.on_indexing = show_indexing();
  if (!arguments.index.empty()) options.index = Index::load(arguments.index, map, options.moves);
  return options;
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
