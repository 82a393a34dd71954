#include "manystar/guarantee.hpp"

#include <fmt/format.h>

namespace manystar {

std::string Guarantee::describe() const {
  return is_optimal() ? "optimal" : fmt::format("at most {:.9g} times the optimum", factor);
}

}  // namespace manystar
