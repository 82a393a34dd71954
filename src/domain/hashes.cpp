#include "domain/hashes.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <vector>

#include "system/parallel.hpp"

namespace manystar {

// Hashes blocks in parallel, and then their hashes.
std::uint64_t hash_on(std::uint64_t seed, std::span<const std::byte> bytes) {
  constexpr std::size_t block = std::size_t{1} << 20;
  std::vector<std::uint64_t> hashes((bytes.size() + block - 1) / block);
  for_ranges(hashes.size(), 4, [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i)
      hashes[i] = XXH3_64bits(&bytes[i * block], std::min(block, bytes.size() - i * block));
  });
  return XXH3_64bits_withSeed(hashes.data(), hashes.size() * sizeof hashes[0], seed);
}

std::uint64_t hash_of(const Map& map) {
  if (!map.is_graph()) {
    const BitMatrix& free = map.grid().free_cells();
    const std::uint64_t shape =
        hash_on(cell_node(free.width(), free.height()),
                std::as_bytes(std::span(free.row(0), free.row(free.height()))));
    return map.grid().is_weighted() ? hash_on(shape, std::as_bytes(map.grid().half_costs()))
                                    : shape;
  }
  const Adjacency& arcs = map.graph().forward();
  const std::size_t count = map.graph().arc_count();
  const std::uint64_t shape = hash_on(hash_on(0, std::as_bytes(std::span(arcs.first))),
                                      std::as_bytes(std::span(arcs.heads.data(), count)));
  return hash_on(shape, std::as_bytes(std::span(arcs.costs.data(), count)));
}

}  // namespace manystar
