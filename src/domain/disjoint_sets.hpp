#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "manystar/core/buffer.hpp"

namespace manystar {

/// Union-find in which a parent never has a higher number than its child.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parent_(count) {
    std::iota(parent_.begin(), parent_.end(), 0U);
  }

  /// False if the two were in one set already.
  bool join(std::uint32_t a, std::uint32_t b) {
    a = root(a);
    b = root(b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

  /// Each element's set, numbered from 0 in order of first appearance.
  Buffer<std::uint32_t> numbered() && {
    std::uint32_t sets = 0;
    for (std::size_t i = 0; i < parent_.size(); ++i) {
      parent_[i] = parent_[i] == i ? sets++ : parent_[parent_[i]];
    }
    return std::move(parent_);
  }

 private:
  std::uint32_t root(std::uint32_t element) {
    while (parent_[element] != element) element = parent_[element] = parent_[parent_[element]];
    return element;
  }

  Buffer<std::uint32_t> parent_;
};

}  // namespace manystar
