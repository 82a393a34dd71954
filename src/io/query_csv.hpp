#pragma once

#include <span>

#include "io/line_reader.hpp"
#include "io/output_file.hpp"
#include "io/query_sink.hpp"

namespace manystar {

/// `first_line` has been read already.
void read_query_csv(LineReader& lines, std::string_view first_line, const Map& map,
                    QuerySink& sink);
std::vector<Point> read_point_csv(LineReader& lines, std::string_view first_line, const Map& map);
void write_query_csv(const Map& map, std::span<const Query> queries, OutputFile& file);

}  // namespace manystar
