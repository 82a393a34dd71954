#include "io/trace_writer.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <iterator>
#include <utility>

namespace manystar {
namespace {

constexpr std::string_view preamble =
    R"({"version":"1.4.0","views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}",)"
    R"("width":1,"height":1,"fill":"${{ color[$.type] }}"}]},"events":[)";

constexpr std::array<std::string_view, 3> event_types = {"generating", "updating", "expanding"};

}  // namespace

TraceWriter::TraceWriter(OutputFile& file, const Map& map, const Query& query)
    : file_(file), map_(map), goal_(map.node_at(query.goal)), text_(preamble) {
  if (const auto start = map.node_at(query.start)) append("source", *start, nullptr);
  if (goal_) append("destination", *goal_, nullptr);
}

std::int64_t TraceWriter::id_of(Node node) const {
  return map_.is_graph() ? map_.graph().id(node)
                         : std::int64_t{cell_y(node)} * map_.grid().width() + cell_x(node);
}

std::pair<double, double> TraceWriter::position_of(Node node) const {
  if (!map_.is_graph()) return {cell_x(node), cell_y(node)};
  const auto places = map_.graph().coordinates();
  if (places.empty()) {
    const auto columns = static_cast<Node>(std::ceil(std::sqrt(map_.graph().node_count())));
    return {node % columns, node / columns};
  }
  // North is up, and a node is drawn some 20 m wide.
  constexpr double unit = 200;
  return {(double(places[node].longitude) - places[0].longitude) / unit,
          (double(places[0].latitude) - places[node].latitude) / unit};
}

void TraceWriter::append(std::string_view type, Node node, const SearchEvent* event) {
  const auto out = std::back_inserter(text_);
  const auto [x, y] = position_of(node);
  fmt::format_to(out, R"({}{{"type":"{}","id":{},"x":{},"y":{})", std::exchange(separator_, ",\n"),
                 type, id_of(node), x, y);
  if (event != nullptr) {
    if (event->parent != node) fmt::format_to(out, R"(,"pId":{})", id_of(event->parent));
    fmt::format_to(out, R"(,"g":{},"f":{})", map_.length(event->g), map_.length(event->f));
  }
  if (round_ > 0) fmt::format_to(out, R"(,"round":{})", round_);
  text_ += '}';
  if (text_.size() > (1U << 20)) file_.write(std::exchange(text_, {}));
}

void TraceWriter::close_last_expansion() {
  if (const auto event = std::exchange(last_expansion_, std::nullopt))
    append("closing", event->node, &*event);
}

void TraceWriter::on(const SearchEvent& event) {
  if (event.kind == SearchEvent::Kind::expanding) {
    close_last_expansion();
    last_expansion_ = event;
  }
  if (event.node == goal_ && (!arrival_ || event.g < arrival_->g)) arrival_ = event;
  append(event_types[static_cast<std::size_t>(event.kind)], event.node, &event);
}

void TraceWriter::on_round() {
  close_last_expansion();
  ++round_;
}

void TraceWriter::finish(bool found) {
  close_last_expansion();
  if (found) append("end", *goal_, arrival_ ? &*arrival_ : nullptr);
  file_.write(text_ + "\n]}\n");
}

}  // namespace manystar
