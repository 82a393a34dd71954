// What this process may use, with the limits of its container or batch job.
#pragma once

#include <cstddef>
#include <string_view>

namespace manystar {

unsigned available_threads();
std::size_t available_memory();

/// Has this process plan on so much memory in all, as when it shares a computer.
void keep_memory_within(std::size_t bytes);

/// The most memory that a running process has held.
std::size_t peak_memory_of(int process);

/// How many of `wanted` blocks of `bytes` fit in memory. Throws `ResourceError`, naming `what`,
/// if not even one does.
unsigned count_that_fits(unsigned wanted, std::size_t bytes, std::string_view what);

}  // namespace manystar
