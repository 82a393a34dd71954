#include <png.h>

#include <array>
#include <set>

#include "cli/command.hpp"

namespace manystar::test {
namespace {

using Colour = std::array<std::uint8_t, 3>;

class Draw : public Command {
 protected:
  /// The colour of each cell of `a.map`.
  std::vector<std::vector<Colour>> drawn(const std::string& arguments) const {
    EXPECT_EQ(run("draw a.map -o a.png " + arguments).status, 0);
    png_image image = {};
    image.version = PNG_IMAGE_VERSION;
    EXPECT_NE(png_image_begin_read_from_file(&image, (folder() / "a.png").c_str()), 0);
    std::vector<Colour> pixels(std::size_t{image.width} * image.height);
    png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr);
    const std::size_t scale = image.width / 7;
    std::vector<std::vector<Colour>> cells(3);
    for (std::size_t i = 0; i < 21; ++i)
      cells[i / 7].push_back(pixels.at((i / 7 * image.width + i % 7) * scale));
    return cells;
  }
};

TEST_F(Draw, TellsEveryPartOfASearchApart) {
  const auto bare = drawn("");
  const auto cells = drawn("--from 0,0 --to 4,0 --weight 0");
  const Colour start = cells[0][0];
  const Colour path = cells[0][2];
  const Colour goal = cells[0][4];
  const Colour expanded = cells[2][0];
  EXPECT_EQ(std::set({start, path, goal, expanded, cells[1][2], cells[0][6]}).size(), 6U);
  EXPECT_EQ(cells[1][2], bare[1][2]);
  EXPECT_EQ(cells[0][6], bare[0][0]);
}

TEST_F(Draw, ShadesABatchByItsTraffic) {
  write("b.csv", "sx,sy,gx,gy\n0,0,4,0\n0,0,2,0\n0,0,1,0\n");
  const auto cells = drawn("b.csv");
  EXPECT_EQ(std::set({cells[0][1], cells[0][2], cells[0][3], cells[2][0]}).size(), 4U);
  EXPECT_EQ(cells[0][3], cells[0][4]);
}

}  // namespace
}  // namespace manystar::test
