#include "manystar/index.hpp"

#include <fmt/format.h>

#include "domain/hashes.hpp"
#include "domain/views.hpp"
#include "index/corner_graph.hpp"
#include "index/grid_links.hpp"
#include "index/index_file.hpp"
#include "index/labelling.hpp"
#include "index/validation.hpp"
#include "manystar/error.hpp"
#include "manystar/names.hpp"
#include "system/parallel.hpp"
#include "system/resources.hpp"

namespace manystar {
namespace {

std::size_t bytes_of(const hubs::IndexView& index) {
  std::size_t bytes = 0;
  hubs::IndexView::for_each_table(index, [&](auto table) { bytes += table.size_bytes(); });
  return bytes;
}

void require_room(std::size_t needed, std::size_t allowed) {
  if (needed <= allowed) return;
  throw ResourceError(
      fmt::format("the smallest index of this map needs {} MB, and {} MB are allowed",
                  needed / 1000000 + 1, allowed / 1000000));
}

bool build_into(hubs::OwnedIndex& index, const Map& map, const IndexOptions& options) {
  const std::size_t allowed = options.max_bytes.value_or(available_memory() / 4);
  index.facts.map_hash = hash_of(map);
  index.facts.is_grid = map.is_graph() ? 0 : 1;
  Adjacency corner_arcs;
  if (!map.is_graph()) {
    const bool four = options.moves == Moves::four;
    require_room(map.grid().cell_count() * (four ? 12 : 24), allowed);
    const JumpScanner scanner(map.grid());
    hubs::link_cells(scanner, four, index);
    corner_arcs = hubs::CornerFinder(scanner, four).graph();
  }
  const GraphDomain forward = graph_domain(map.is_graph() ? map.graph().forward() : corner_arcs);
  const std::size_t arc_count = forward.first[forward.node_count];
  // Beside the labels: the arcs, the samples, and each thread's search.
  const std::size_t fixed =
      bytes_of(index) + 24 * arc_count +
      forward.node_count * (400 + 64 * std::size_t(tbb::this_task_arena::max_concurrency()));
  require_room(fixed, allowed);
  const auto backward = map.is_graph() ? std::optional(reversed(forward, map)) : std::nullopt;
  if (!hubs::label_vertices(forward, backward, allowed - fixed, options.progress, index))
    return false;
  if (index.facts.is_complete == 0) {
    index.first_arc =
        index.keep(std::vector(forward.first, forward.first + forward.node_count + 1));
    index.heads = index.keep(std::vector(forward.heads, forward.heads + arc_count));
    index.costs = index.keep(std::vector(forward.costs, forward.costs + arc_count));
  }
  return true;
}

}  // namespace

std::optional<Index> Index::build(const Map& map, const IndexOptions& options) {
  if (map.kind() == DomainKind::weighted_grid)
    throw InputError("an index is for uniform grids and graphs");
  if (map.is_graph() ? options.moves != Moves::octile : options.moves == Moves::king) {
    throw InputError(
        fmt::format("an index of this map cannot honour --moves {}", name(options.moves)));
  }
  check_ranges({.threads = options.threads});
  auto index = std::make_shared<hubs::OwnedIndex>();
  const bool built = ThreadLimit(options.threads.value_or(available_threads())).run([&] {
    return build_into(*index, map, options);
  });
  return built ? std::optional(Index(std::move(index))) : std::nullopt;
}

Index Index::load(const std::filesystem::path& file, const Map& map, Moves moves) try {
  Index index(hubs::read_index(file));
  index.require_match(map, moves);
  if (!hubs::is_well_formed(index.view(), map))
    throw InputError("its tables are damaged; build it again");
  return index;
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", file.string(), error.what()));
}

void Index::require_match(const Map& map, Moves moves) const {
  if (map.kind() == DomainKind::weighted_grid || view_->is_grid() == map.is_graph() ||
      view_->facts.map_hash != hash_of(map)) {
    throw InputError("the index was built for another map");
  }
  const Moves own = view_->grid.four != 0 ? Moves::four : Moves::octile;
  if (own != moves)
    throw InputError(
        fmt::format("the index was built for --moves {}, not {}", name(own), name(moves)));
}

void Index::save(const std::filesystem::path& file) const { hubs::write_index(*view_, file); }
bool Index::is_complete() const { return view_->facts.is_complete != 0; }
std::size_t Index::bytes() const { return bytes_of(*view_); }

double Index::label_size() const {
  const std::size_t labels = view_->facts.vertex_count * (view_->is_grid() ? 1 : 2);
  return static_cast<double>(view_->to_hubs.entries.size() + view_->from_hubs.entries.size()) /
         static_cast<double>(std::max<std::size_t>(labels, 1));
}

}  // namespace manystar
