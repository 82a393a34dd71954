#pragma once

#include <span>

#include "io/line_reader.hpp"
#include "io/output_file.hpp"
#include "manystar/io.hpp"

namespace manystar {

/// `first_line` has been read already.
QuerySet read_query_csv(LineReader& lines, std::string_view first_line);
void write_query_csv(std::span<const Query> queries, OutputFile& file);

}  // namespace manystar
