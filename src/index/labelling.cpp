// Pruned hub labelling. Rounds alternate between choosing hubs from a sample of the paths that are
// not yet covered, and searching from them. Contracting the graph for an order instead is slow on
// the dense graphs that staircase walls make. Neither step depends on the number of threads.

#include "index/labelling.hpp"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <cmath>
#include <numeric>

#include "generate/random.hpp"
#include "index/hub_choice.hpp"
#include "manystar/core/buffer.hpp"
#include "system/parallel.hpp"

namespace manystar::hubs {
namespace {

/// At the peak, an entry is in a tree and in a label that has room to grow.
constexpr std::size_t bytes_an_entry = sizeof(TreeEntry) + 3 * sizeof(HubEntry) / 2;
constexpr std::size_t fewest_sampled_trees = 12;
/// In tree nodes a vertex.
constexpr std::size_t sample_size = 3;
constexpr std::uint32_t unranked = UINT32_MAX;

class Labeller {
 public:
  Labeller(const GraphDomain& forward, const std::optional<GraphDomain>& backward,
           std::size_t max_bytes, const std::function<bool(double)>& progress)
      : vertices_(forward.node_count),
        progress_(progress),
        ranks_(vertices_, unranked),
        waiting_(vertices_),
        labels_(backward ? 2 : 1, GrowingLabels(vertices_)),
        trees_(labels_.size()),
        searches_(forward),
        most_entries_(std::min<std::size_t>(max_bytes / bytes_an_entry, top_bit - 1)) {
    directions_.push_back({backward.value_or(forward), &labels_.back(), &labels_.front()});
    if (backward) directions_.push_back({forward, &labels_.front(), &labels_.back()});
    std::iota(waiting_.begin(), waiting_.end(), 0U);
    Random(1).shuffle(waiting_);
  }

  bool run(OwnedIndex& index) {
    bool has_room = true;
    while (has_room && !abandoned_ && !waiting_.empty()) {
      has_room = add_hubs(next_hubs());
      std::erase_if(waiting_, [this](Node vertex) { return ranks_[vertex] != unranked; });
    }
    if (progress_) progress_(1);
    if (abandoned_) return false;
    index.facts.is_complete = has_room ? 1 : 0;
    labels_.clear();
    for (std::size_t side = 0; side < trees_.size(); ++side)
      (side == 0 ? index.to_hubs : index.from_hubs) = pack(trees_[side], index);
    return true;
  }

 private:
  /// Runs `work(i, search)` for each i below `count`, unless the build is abandoned.
  template <class Work>
  void in_parallel(std::size_t count, const Work& work) {
    // Each doubling of the number of hubs takes about as long.
    const double share = std::log(hub_count_ + 1.0) / std::log(static_cast<double>(vertices_) + 1);
    abandoned_ = abandoned_ || (progress_ && !progress_(share));
    if (abandoned_) return;
    for_ranges(count, 1, [&](std::size_t first, std::size_t last) {
      PrunedSearch& search = searches_.local();
      for (std::size_t i = first; i < last; ++i) work(i, search);
    });
  }

  std::vector<Node> next_hubs() {
    const std::size_t sides = directions_.size();
    std::vector<Tree> sample;
    std::size_t nodes = 0;
    while (!abandoned_ && sample.size() < sides * waiting_.size() &&
           nodes < sample_size * vertices_) {
      const std::size_t known = sample.size();
      const std::size_t guess =
          known == 0 ? fewest_sampled_trees
                     : std::min(known * sample_size * vertices_ / (nodes + 1) + 2, 8 * known);
      sample.resize(std::min(guess, sides * waiting_.size()));
      in_parallel(sample.size() - known, [&](std::size_t i, PrunedSearch& search) {
        const std::size_t tree = known + i;
        const Node root = waiting_[(sampled_ + tree) % waiting_.size()];
        sample[tree] = search.run(
            directions_[(tree + tree / waiting_.size() * (1 - waiting_.size() % 2)) % sides], root,
            ranks_, 0);
      });
      for (std::size_t i = known; i < sample.size(); ++i) nodes += sample[i].size();
    }
    sampled_ += sample.size();
    // Once the trees are this small, the order of the rest hardly matters.
    if (nodes <= 2 * sample.size()) return waiting_;
    return choose_hubs(
        sample, vertices_,
        static_cast<double>(sample.size()) / static_cast<double>(sides * waiting_.size()));
  }

  /// False if the memory does not allow all of them.
  bool add_hubs(const std::vector<Node>& hubs) {
    const std::size_t sides = directions_.size();
    for (std::size_t first = 0; first < hubs.size() && !abandoned_;) {
      // Hubs that are searched from together cannot prune each other's searches, only their
      // results.
      const std::size_t count = std::min<std::size_t>(hub_count_ / 8 + 2, hubs.size() - first);
      for (std::size_t i = 0; i < count; ++i)
        ranks_[hubs[first + i]] = hub_count_ + static_cast<std::uint32_t>(i);
      std::vector<Tree> trees(sides * count);
      in_parallel(trees.size(), [&](std::size_t i, PrunedSearch& search) {
        const Node hub = hubs[first + i / sides];
        trees[i] = search.run(directions_[i % sides], hub, ranks_, ranks_[hub]);
      });
      for (const Tree& tree : trees) entries_ += tree.size();
      if (entries_ > most_entries_) return false;
      for (std::size_t i = 0; i < trees.size(); ++i) {
        for (const TreeEntry& entry : trees[i]) {
          std::vector<HubEntry>& label = labels_[i % sides][entry.vertex];
          if (label.size() == label.capacity()) label.reserve(label.size() * 3 / 2 + 8);
          label.push_back({hub_count_ + static_cast<std::uint32_t>(i / sides), entry.distance});
        }
        trees_[i % sides].push_back(std::move(trees[i]));
      }
      hub_count_ += static_cast<std::uint32_t>(count);
      first += count;
    }
    return true;
  }

  LabelSet pack(std::vector<Tree>& trees, OwnedIndex& index) const {
    Buffer<std::uint32_t> first(vertices_ + 2);
    for (const Tree& tree : trees) {
      for (const TreeEntry& entry : tree) ++first[entry.vertex + 2];
    }
    std::partial_sum(first.begin(), first.end(), first.begin());
    const std::size_t total = first[vertices_ + 1];
    Buffer<HubEntry> entries(total);
    Buffer<std::uint32_t> places(total);
    Buffer<TreeNode> nodes(total);
    std::uint32_t place = 0;
    for (std::uint32_t hub = 0; hub < trees.size(); ++hub) {
      const std::uint32_t base = place;
      for (const TreeEntry& entry : std::exchange(trees[hub], {})) {
        const std::uint32_t at = first[entry.vertex + 1]++;
        entries[at] = {hub, entry.distance};
        places[at] = place;
        nodes[place++] = {index.is_grid() ? index.grid.corners[entry.vertex].cell : entry.vertex,
                          (base + entry.parent) | (entry.distance == 0 ? top_bit : 0)};
        index.facts.longest = std::max(index.facts.longest, entry.distance);
      }
    }
    first.reuse(vertices_ + 1);
    return {index.keep(std::move(first)), index.keep(std::move(entries)),
            index.keep(std::move(places)), index.keep(std::move(nodes))};
  }

  std::size_t vertices_;
  const std::function<bool(double)>& progress_;
  std::vector<std::uint32_t> ranks_;
  /// The vertices that are not hubs yet, in a random order.
  std::vector<Node> waiting_;
  /// To the hubs, and then from them.
  std::vector<GrowingLabels> labels_;
  std::vector<std::vector<Tree>> trees_;
  std::vector<Direction> directions_;
  tbb::enumerable_thread_specific<PrunedSearch> searches_;
  std::size_t most_entries_;
  std::size_t entries_ = 0;
  std::size_t sampled_ = 0;
  std::uint32_t hub_count_ = 0;
  bool abandoned_ = false;
};

}  // namespace

bool label_vertices(const GraphDomain& forward, const std::optional<GraphDomain>& backward,
                    std::size_t max_bytes, const std::function<bool(double)>& progress,
                    OwnedIndex& index) {
  index.facts.vertex_count = forward.node_count;
  return Labeller(forward, backward, max_bytes, progress).run(index);
}

}  // namespace manystar::hubs
