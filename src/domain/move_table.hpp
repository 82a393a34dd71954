#pragma once

#include "manystar/core/buffer.hpp"
#include "manystar/core/grid_domain.hpp"
#include "manystar/grid.hpp"

namespace manystar {

/// Owns the byte of legal moves of each cell, which a `GridDomain` views.
class MoveTable {
 public:
  MoveTable(const Grid& grid, Moves moves);

  UniformGridDomain uniform_domain() const {
    return {legal_.data(), stride_, legal_.size() / stride_, {diagonal_cost(moves_)}};
  }

 private:
  Moves moves_;
  std::size_t stride_;
  Buffer<std::uint8_t> legal_;
};

}  // namespace manystar
