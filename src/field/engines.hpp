#pragma once

#include <memory>

#include "manystar/field.hpp"

namespace manystar {

std::unique_ptr<FieldEngine> dijkstra_field_engine(const Map& map, const FieldOptions& options);
std::unique_ptr<FieldEngine> breadth_first_field_engine(const Map& map,
                                                        const FieldOptions& options);

}  // namespace manystar
