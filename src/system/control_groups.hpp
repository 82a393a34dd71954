// The limits that a container or a batch job sets, under either version of Linux's control groups.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace manystar {

/// The number after the word `key` in a file, or the file's first word if there is no key.
std::optional<std::size_t> read_number(const std::filesystem::path& file,
                                       std::string_view key = {});

/// Both are very large where there is no limit. `root` holds `proc` and `sys`.
std::size_t group_processors(const std::filesystem::path& root = "/");
std::size_t group_memory_left(const std::filesystem::path& root = "/");

}  // namespace manystar
