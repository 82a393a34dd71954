#include "index/hub_choice.hpp"

#include <algorithm>
#include <numeric>
#include <queue>
#include <utility>

namespace manystar::hubs {
namespace {

/// Beyond this, the sample says more about itself than about the graph.
constexpr double share_to_cover = 0.6;

/// The trees of a sample, laid end to end. Each node stands for the path from its root.
class PathSample {
 public:
  PathSample(std::span<const Tree> trees, std::size_t vertices) : first_occurrence_(vertices + 2) {
    for (const Tree& tree : trees) {
      const auto base = static_cast<std::uint32_t>(nodes_.size());
      for (const TreeEntry& entry : tree) {
        nodes_.push_back({base + entry.parent, 1, 0});
        ++first_occurrence_[entry.vertex + 2];
      }
    }
    for (std::size_t i = nodes_.size(); i-- > 0;) {
      nodes_[i].extent = nodes_[i].paths;
      if (nodes_[i].parent != i) nodes_[nodes_[i].parent].paths += nodes_[i].paths;
    }
    std::partial_sum(first_occurrence_.begin(), first_occurrence_.end(), first_occurrence_.begin());
    occurrences_.resize(nodes_.size());
    std::uint32_t place = 0;
    for (const Tree& tree : trees) {
      for (const TreeEntry& entry : tree)
        occurrences_[first_occurrence_[entry.vertex + 1]++] = place++;
    }
  }

  std::size_t size() const { return nodes_.size(); }

  /// A vertex looks best in the one tree whose root is beside it, so that tree counts for little.
  double score(Node vertex, double sampled_share) const {
    std::uint64_t sum = 0;
    std::uint32_t most = 0;
    for (const std::uint32_t place : occurrences_of(vertex)) {
      sum += nodes_[place].paths;
      most = std::max(most, nodes_[place].paths);
    }
    return static_cast<double>(sum) - (1 - sampled_share) * most;
  }

  /// Removes the paths through a vertex, and returns their number.
  std::size_t cover(Node vertex) {
    std::size_t covered = 0;
    for (const std::uint32_t place : occurrences_of(vertex)) {
      const std::uint32_t paths = nodes_[place].paths;
      if (paths == 0) continue;
      covered += paths;
      for (std::uint32_t up = place; nodes_[up].parent != up;)
        nodes_[up = nodes_[up].parent].paths -= paths;
      for (std::uint32_t i = place; i < place + nodes_[place].extent;)
        i += std::exchange(nodes_[i].paths, 0) == 0 ? nodes_[i].extent : 1;
    }
    return covered;
  }

 private:
  struct SampleNode {
    std::uint32_t parent;
    /// The nodes of its subtree that are not covered, and all of them.
    std::uint32_t paths;
    std::uint32_t extent;
  };

  std::span<const std::uint32_t> occurrences_of(Node vertex) const {
    return {occurrences_.data() + first_occurrence_[vertex],
            occurrences_.data() + first_occurrence_[vertex + 1]};
  }

  std::vector<SampleNode> nodes_;
  std::vector<std::uint32_t> first_occurrence_;
  std::vector<std::uint32_t> occurrences_;
};

}  // namespace

std::vector<Node> choose_hubs(std::span<const Tree> sample, std::size_t vertices,
                              double sampled_share) {
  PathSample paths(sample, vertices);
  std::vector<std::pair<double, Node>> scores;
  for (Node vertex = 0; vertex < vertices; ++vertex) {
    if (const double score = paths.score(vertex, sampled_share); score > 0)
      scores.emplace_back(score, vertex);
  }
  std::priority_queue best(std::less<>(), std::move(scores));
  std::vector<Node> hubs;
  // Scores only fall, so one that is still the best once it is renewed is the best.
  for (std::size_t covered = 0;
       !best.empty() &&
       static_cast<double>(covered) < share_to_cover * static_cast<double>(paths.size());) {
    const Node vertex = best.top().second;
    best.pop();
    const double score = paths.score(vertex, sampled_share);
    if (score <= 0) continue;
    if (!best.empty() && score < 0.95 * best.top().first) {
      best.emplace(score, vertex);
      continue;
    }
    covered += paths.cover(vertex);
    hubs.push_back(vertex);
  }
  return hubs;
}

}  // namespace manystar::hubs
