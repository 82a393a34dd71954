#include "cli/commands.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "manystar/generate.hpp"
#include "viewer/viewer.hpp"

namespace manystar::cli {

ExitStatus view(const ViewArguments& arguments) {
  const auto port = to_number<std::uint16_t>(arguments.port);
  if (!port)
    throw InputError("--port must be from 0 to 65535, but is " + in_quotes(arguments.port));
  const auto announce = [](std::uint16_t chosen) {
    OutputFile("-").write(fmt::format("http://127.0.0.1:{}/\n", chosen));
    std::fputs("Open that address in a browser. Ctrl-C stops the viewer.\n", stderr);
  };
  if (!arguments.map.empty()) {
    viewer::run(load_map(arguments.map, arguments.blocked),
                std::filesystem::path(arguments.map).filename().string(), *port, announce);
  } else if (arguments.blocked) {
    throw InputError("--blocked needs a map");
  } else {
    viewer::run(generate_map({"rectangles", 32, 24}), "rectangles, seed 1", *port, announce);
  }
  return ran;
}

}  // namespace manystar::cli
