#include "manystar/guarantee.hpp"

#include <fmt/format.h>

namespace manystar {

std::string Guarantee::describe() const {
  switch (kind) {
    case Kind::fewest_moves: return "fewest moves";
    case Kind::any_angle: return "at most the octile optimum";
    case Kind::near_optimal: return "near optimal";
    case Kind::none: return "no bound";
    default:
      return is_optimal() ? "optimal" : fmt::format("at most {:.9g} times the optimum", factor);
  }
}

}  // namespace manystar
