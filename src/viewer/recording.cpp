#include "viewer/recording.hpp"

#include <fmt/format.h>

namespace manystar::viewer {
namespace {

constexpr std::size_t max_events = 4'000'000;

}  // namespace

Recording::Recording(Map map, HeuristicAt heuristic_at)
    : map_(std::move(map)), heuristic_at_(std::move(heuristic_at)) {}

void Recording::on(const SearchEvent& event) {
  const Mark mark = event.kind == SearchEvent::Kind::expanding ? Mark::expanded
                    : tile_side_ > 0                           ? Mark::lowered
                                                               : Mark::opened;
  const double g = map_.length(event.g);
  const double f = map_.length(event.f);
  add(mark, event.node, g, heuristic_at_ ? map_.length(heuristic_at_(event)) : f - g, f);
}

void Recording::on_round() { add(Mark::round, 0, 0, 0, 0); }

void Recording::on_tile(const TileEvent& event) {
  tile_side_ = event.side;
  Cost& key = keys_.try_emplace(event.corner, no_cost).first->second;
  if (event.kind == TileEvent::Kind::visiting) {
    key = no_cost;
    add(Mark::tile_visited, event.corner, 0, 0, 0);
  } else if (event.key < key) {
    key = event.key;
    add(Mark::tile_queued, event.corner, 0, 0, map_.length(key));
  }
}

std::string_view Recording::bytes() const {
  return {reinterpret_cast<const char*>(events_.data()), events_.size() * sizeof(Packed)};
}

void Recording::add(Mark mark, Node cell, double g, double h, double f) {
  if (events_.size() == max_events)
    throw SearchStopped(fmt::format("a replay holds {} million events", max_events / 1'000'000));
  const auto index = static_cast<std::uint32_t>(cell_y(cell) * map_.grid().width() + cell_x(cell));
  events_.push_back({static_cast<std::uint32_t>(mark) << 24 | index, static_cast<float>(g),
                     static_cast<float>(h), static_cast<float>(f)});
}

}  // namespace manystar::viewer
