#pragma once

#include <cstdint>
#include <string>

namespace manystar {

/// What a solver promises about the cost of a path. Every solver finds a path if there is one.
struct Guarantee {
  enum class Kind : std::uint8_t { bounded };

  Kind kind = Kind::bounded;
  /// For `bounded`: the cost is at most this multiple of the optimum.
  double factor = 1;

  bool is_optimal() const { return kind == Kind::bounded && factor == 1; }
  std::string describe() const;
};

}  // namespace manystar
