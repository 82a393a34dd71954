#pragma once

#include <string>

#include "io/output_file.hpp"
#include "manystar/map.hpp"
#include "manystar/observer.hpp"

namespace manystar {

/// Streams a search's events as a Posthoc trace.
class TraceWriter final : public Observer {
 public:
  TraceWriter(OutputFile& file, const Map& map, const Query& query);

  void on(const SearchEvent& event) override;
  void on_round() override;
  void finish(bool found);

 private:
  void append(std::string_view type, Node node, const SearchEvent* event);
  /// Posthoc colours a node as closed by an event of its own.
  void close_last_expansion();
  std::int64_t id_of(Node node) const;
  std::pair<double, double> position_of(Node node) const;

  OutputFile& file_;
  const Map& map_;
  std::optional<Node> goal_;
  std::string text_;
  const char* separator_ = "\n";
  std::uint64_t round_ = 0;
  std::optional<SearchEvent> last_expansion_;
  /// The cheapest event at the goal.
  std::optional<SearchEvent> arrival_;
};

}  // namespace manystar
