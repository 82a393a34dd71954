#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "manystar/map.hpp"

namespace manystar {

namespace hubs {
struct IndexView;
}

struct IndexOptions {
  Moves moves = Moves::octile;
  std::optional<unsigned> threads{};
  /// For the build. By default, a quarter of the free memory.
  std::optional<std::size_t> max_bytes{};
  /// Told, now and then, roughly what share is done, and 1 at the end. Returning false abandons the
  /// build.
  std::function<bool(double share)> progress{};
};

/// Exact hub labels for a graph, or for a uniform grid under `octile` or `four`. It is immutable,
/// and copies share it. Give it to a solver through `Options::index`.
class Index {
 public:
  /// Empty only if `progress` abandons it.
  static std::optional<Index> build(const Map& map, const IndexOptions& options = {});

  /// Throws `InputError` if the file is damaged, or was built for another map or move rule.
  static Index load(const std::filesystem::path& file, const Map& map, Moves moves = Moves::octile);
  /// An existing file is replaced only by a complete new one.
  void save(const std::filesystem::path& file) const;

  /// Throws `InputError` unless it was built for these.
  void require_match(const Map& map, Moves moves) const;

  /// False if the memory ran out first, so that queries finish with a search.
  bool is_complete() const;
  std::size_t bytes() const;
  /// The mean number of hubs in a label.
  double label_size() const;

  const hubs::IndexView& view() const { return *view_; }

 private:
  explicit Index(std::shared_ptr<const hubs::IndexView> view) : view_(std::move(view)) {}

  std::shared_ptr<const hubs::IndexView> view_;
};

}  // namespace manystar
