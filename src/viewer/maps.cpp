#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <system_error>

#include "io/first_line.hpp"
#include "io/moving_ai.hpp"
#include "io/npy.hpp"
#include "io/text.hpp"
#include "manystar/generate.hpp"
#include "viewer/replies.hpp"

namespace manystar::viewer {
namespace {

/// Gives bytes a path, which is what the readers take.
class MemoryFile {
 public:
  MemoryFile() : descriptor_(memfd_create("upload", MFD_CLOEXEC)) {}
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  std::string holding(std::string_view bytes) const {
    if (write(descriptor_, bytes.data(), bytes.size()) != std::ssize(bytes))
      throw std::system_error(errno, std::generic_category(), "cannot hold the upload");
    return fmt::format("/proc/self/fd/{}", descriptor_);
  }

 private:
  int descriptor_;
};

Grid read_grid(std::string_view bytes, std::optional<double> blocked) {
  // The page unpacks gzip, so that the limit on requests also limits what they can grow to.
  if (bytes.starts_with("\x1f\x8b")) throw InputError("it is compressed; unpack it first");
  const MemoryFile file;
  const std::string path = file.holding(bytes);
  if (bytes.starts_with("\x93NUMPY")) return read_npy_grid(path, blocked);
  try {
    return LineReader::parse(
        path, [](LineReader& lines) { return read_moving_ai_map(lines, first_line_of(lines)); });
  } catch (const InputError& error) {
    // What follows the path is ": cause" or ":line: cause".
    const std::string rest = error.what() + path.size() + 1;
    throw InputError(rest.starts_with(' ') ? rest.substr(1) : "line " + rest);
  }
}

std::string text_of(const Message& request, const char* key) { return request.header.at(key); }

}  // namespace

std::string map_reply(const Map& map, std::string_view name) {
  if (map.is_graph()) throw InputError("only grids can be viewed");
  const Grid& grid = map.grid();
  check_viewable(grid.width(), grid.height());
  const Query ends = corner_to_corner(map);
  return encode({{"name", name},
                 {"width", grid.width()},
                 {"height", grid.height()},
                 {"start", json_of(ends.start)},
                 {"goal", json_of(ends.goal)}},
                encode_weights(grid));
}

std::string generated_map_reply(const Message& request) {
  const auto [width, height] = parse_size(text_of(request, "size"));
  check_viewable(width, height);
  const MapRecipe recipe = {text_of(request, "kind"), width, height,
                            parse_number<std::uint64_t>(text_of(request, "seed"), "the seed")};
  return map_reply(generate_map(recipe), fmt::format("{}, seed {}", recipe.kind, recipe.seed));
}

std::string uploaded_map_reply(const Message& request) {
  const std::string blocked = text_of(request, "blocked");
  const Map map(read_grid(request.data,
                          blocked.empty() ? std::nullopt : std::optional(parse_blocked(blocked))));
  return map_reply(map, text_of(request, "name"));
}

}  // namespace manystar::viewer
