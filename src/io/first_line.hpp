// Where the content of a text file begins.
#pragma once

#include "io/line_reader.hpp"

namespace manystar {

/// Skips any title: lines that are no rows of numbers, if the opening of a format comes after them.
void skip_title(LineReader& lines);

/// After any title. Throws `InputError` if the file is empty.
std::string_view first_line_of(LineReader& lines);

}  // namespace manystar
