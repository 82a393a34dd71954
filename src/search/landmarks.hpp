#pragma once

#include "manystar/core/estimator.hpp"
#include "manystar/map.hpp"

namespace manystar {

inline constexpr int grid_landmark_lanes = 16;
inline constexpr int graph_landmark_lanes = 32;

/// Picks `lanes` / 2 landmarks in the largest component, each as far as can be from those before
/// (Goldberg and Harrelson, 2005). Fills `rows`, which the result views.
template <int lanes, Domain D>
LandmarkBound<lanes> place_landmarks(const D& domain, const Map& map, Cost long_arc,
                                     Buffer<std::int32_t>& rows);

}  // namespace manystar
