// What the graph formats have in common: rows of numbers, nearly all of them plain digits.
#pragma once

#include <array>
#include <cstring>
#include <span>
#include <vector>

#include "io/line_reader.hpp"
#include "io/text.hpp"
#include "manystar/graph.hpp"

namespace manystar {

/// Takes buffered lines for as long as they are just `tag` and `count` runs of digits, and calls
/// `take(numbers)` for each. It leaves every other line to the caller's general code.
template <class Take>
void take_plain_rows(LineReader& lines, std::string_view tag, std::size_t count, const Take& take) {
  constexpr std::size_t longest_row = 128;
  constexpr int most_digits = 15;
  std::array<std::int64_t, 3> numbers{};
  while (lines.buffered().size() > longest_row && lines.buffered().starts_with(tag)) {
    const char* at = lines.buffered().data() + tag.size();
    for (std::size_t i = 0; i < count; ++i) {
      const char* const first = at;
      std::int64_t number = 0;
      for (; static_cast<unsigned char>(*at - '0') < 10 && at - first < most_digits; ++at)
        number = 10 * number + (*at - '0');
      numbers[i] = number;
      if (at == first || (i + 1 < count && !is_blank(*at++))) return;
    }
    at += static_cast<int>(*at == '\r');
    if (*at != '\n') return;
    lines.skip(static_cast<std::size_t>(at + 1 - lines.buffered().data()), 1);
    take(numbers);
  }
}

/// Splits the next line, from `line` on, that is no comment. False at the end of the file.
inline bool next_words(LineReader& lines, std::optional<std::string_view> line,
                       std::string_view comment_marks, std::vector<std::string_view>& words) {
  for (; line; line = lines.next_filled()) {
    if (comment_marks.find(trim(*line).front()) != std::string_view::npos) continue;
    split_row(*line, words);
    if (!words.empty()) return true;
  }
  return false;
}

/// From an id that counts from 1.
inline Node node_from_one(std::int64_t id, std::size_t node_count) {
  if (id < 1 || static_cast<std::uint64_t>(id) > node_count) {
    throw InputError(fmt::format("node {} is not among the header's 1 to {}", id, node_count));
  }
  return static_cast<Node>(id - 1);
}

inline double parse_weight(std::string_view word) {
  const auto weight = parse_real_number(word, "the weight");
  Graph::check_weight(weight);
  return weight;
}

/// Checks a header's sizes against the limits and the file's length, and returns them.
inline std::pair<std::size_t, std::size_t> parse_graph_size(LineReader& lines,
                                                            std::string_view nodes,
                                                            std::string_view arcs) {
  const auto node_count = parse_number<std::size_t>(nodes, "the number of nodes");
  const auto arc_count = parse_number<std::size_t>(arcs, "the number of arcs");
  Graph::check_size(node_count, arc_count);
  constexpr std::size_t shortest_row = 4;
  if (arc_count > (1U << 16) && !lines.file().could_hold(shortest_row * arc_count)) {
    throw InputError(fmt::format("the file is too short for {} arcs", arc_count));
  }
  constexpr std::size_t most_lone_nodes = std::size_t{1} << 26;
  if (node_count > 2 * arc_count + most_lone_nodes) {
    throw InputError(
        fmt::format("the header has {} nodes but only {} arcs; at most {} nodes may have none",
                    node_count, arc_count, most_lone_nodes));
  }
  return {node_count, arc_count};
}

/// A header's count guards against a file that was cut short.
class RowCount {
 public:
  RowCount(std::size_t promised, const char* what) : promised_(promised), what_(what) {}

  void add() {
    if (++seen_ > promised_)
      throw InputError(fmt::format("there are more {} than the header's {}", what_, promised_));
  }
  void finish() const {
    if (seen_ < promised_)
      throw InputError(fmt::format("the file ends after {} of {} {}", seen_, promised_, what_));
  }

 private:
  std::size_t promised_;
  const char* what_;
  std::size_t seen_ = 0;
};

}  // namespace manystar
