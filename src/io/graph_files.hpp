// The text formats of graphs. In each reader, `first_line` has been read already.
#pragma once

#include <filesystem>
#include <vector>

#include "io/line_reader.hpp"
#include "io/query_sink.hpp"
#include "system/resources.hpp"

namespace manystar {

/// A graph as a file lists it.
struct ArcList {
  std::size_t node_count = 0;
  std::vector<GraphArc> arcs{};
  NodeData nodes{};
};

inline void reserve_arcs(ArcList& list, std::size_t count) {
  count_that_fits(1, 2 * count * sizeof(GraphArc), "reading the graph");
  list.arcs.reserve(count);
}

ArcList read_dimacs_arcs(LineReader& lines, std::string_view first_line);
std::vector<Coordinates> read_dimacs_coordinates(LineReader& lines, std::size_t node_count);
void read_dimacs_queries(LineReader& lines, std::string_view first_line, QuerySink& sink);

ArcList read_matrix_market(LineReader& lines, std::string_view first_line);

/// Without `columns`, the first row says whether there are weights.
ArcList read_edge_list(LineReader& lines, std::string_view first_line,
                       std::optional<std::size_t> columns);

}  // namespace manystar
