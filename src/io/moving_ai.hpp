// The Moving AI benchmark formats: `.map` and `.scen`.
#pragma once

#include <span>

#include "io/line_reader.hpp"
#include "io/output_file.hpp"
#include "io/query_sink.hpp"

namespace manystar {

/// `first_line` has been read already.
Grid read_moving_ai_map(LineReader& lines, std::string_view first_line);
void write_moving_ai_map(const Grid& grid, OutputFile& file);

bool is_scenario_version(std::string_view line);
/// `first_line` has been read already.
void read_scenario(LineReader& lines, std::string_view first_line, const Grid& grid,
                   QuerySink& sink);
void write_scenario(const Grid& grid, std::string_view map_name, std::span<const Query> queries,
                    std::span<const double> lengths, OutputFile& file);

}  // namespace manystar
