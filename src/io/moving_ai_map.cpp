#include <array>

#include "io/moving_ai.hpp"
#include "io/text.hpp"
#include "system/resources.hpp"

namespace manystar {
namespace {

enum Terrain : std::uint8_t { blocked = 0, passable = 1, unknown = 2 };

constexpr std::array<std::uint8_t, 256> terrain_of_letter = [] {
  std::array<std::uint8_t, 256> table{};
  table.fill(unknown);
  for (const unsigned char letter : std::string_view(".GSEgse")) table[letter] = passable;
  for (const unsigned char letter : std::string_view("@OTWotw")) table[letter] = blocked;
  return table;
}();

std::uint8_t terrain_of(char letter) {
  return terrain_of_letter[static_cast<unsigned char>(letter)];
}

std::pair<int, int> read_header(LineReader& lines, std::string_view first_line) {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
  std::vector<std::string_view> words;
  for (std::optional line = first_line;; line = lines.next_filled()) {
    if (!line) throw InputError("the file ends before the line 'map'");
    split_words(*line, words);
    const std::string key = lower_case(words.front());
    if (key == "map" && words.size() == 1) break;
    if (words.size() != 2 || (key != "type" && key != "height" && key != "width")) {
      throw InputError("expected 'type octile', 'height N', 'width N' or 'map', but found " +
                       in_quotes(*line));
    }
    if (key != "type") {
      (key == "width" ? width : height) = parse_number<std::int64_t>(words[1], key);
    } else if (lower_case(words[1]) != "octile") {
      throw InputError("the map's type must be 'octile', but is " + in_quotes(words[1]));
    }
  }
  if (!width || !height)
    throw InputError(fmt::format("the header has no {}", width ? "height" : "width"));
  Grid::check_size(*width, *height);
  return {static_cast<int>(*width), static_cast<int>(*height)};
}

void read_row(std::string_view letters, BitMatrix::Word* words) {
  unsigned seen = 0;
  for (std::size_t first = 0; first < letters.size(); first += 64) {
    BitMatrix::Word word = 0;
    for (std::size_t x = std::min(first + 64, letters.size()); x-- > first;) {
      const unsigned terrain = terrain_of(letters[x]);
      seen |= terrain;
      word = 2 * word + terrain;
    }
    words[first / 64] = word;
  }
  for (std::size_t x = 0; (seen & unknown) != 0; ++x) {
    if (terrain_of(letters[x]) != unknown) continue;
    throw InputError(
        fmt::format("unknown terrain {} in column {}; free is one of .GSE, blocked one of @OTW",
                    in_quotes(letters.substr(x, 1)), x + 1));
  }
}

}  // namespace

Grid read_moving_ai_map(LineReader& lines, std::string_view first_line) {
  const auto [width, height] = read_header(lines, first_line);
  // A small map is read anyway, so that the message can name the row that is short.
  const std::uint64_t cells = std::uint64_t(width) * std::uint64_t(height);
  if (cells > (1U << 22) && !lines.file().could_hold(cells)) {
    throw InputError(fmt::format("the file is too short for {} x {} cells", width, height));
  }
  count_that_fits(1, cells / 8, "holding the map");
  lines.file().expect(cells);
  BitMatrix free(width, height);
  for (int y = 0; y < height; ++y) {
    const auto row = lines.next_filled();
    if (!row) throw InputError(fmt::format("the file ends after {} of {} rows", y, height));
    if (std::ssize(*row) != width) {
      throw InputError(
          fmt::format("the row has {} cells, but the width is {}", row->size(), width));
    }
    read_row(*row, free.row(y));
  }
  if (lines.next_filled())
    throw InputError(fmt::format("there are more rows than the height of {}", height));
  return Grid(std::move(free));
}

void write_moving_ai_map(const Grid& grid, OutputFile& file) {
  std::string text =
      fmt::format("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
  for (int y = 0; y < grid.height(); ++y) {
    const std::size_t row = text.size();
    text.append(static_cast<std::size_t>(grid.width()) + 1, '\n');
    char* letters = &text[row];
    for (int x = 0; x < grid.width(); ++x) letters[x] = "@."[int{grid.is_free(x, y)}];
    if (text.size() < (1U << 20) && y + 1 < grid.height()) continue;
    file.write(text);
    text.clear();
  }
}

}  // namespace manystar
