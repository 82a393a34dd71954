#pragma once

#include <functional>
#include <memory>
#include <string>

#include "batch/runner.hpp"

namespace manystar {

/// The work that `auto` has to expect.
struct Outlook {
  /// Queries that are typical of it.
  std::span<const Query> queries;
  std::size_t count;
  /// How many searches would serve all of it if they were shared, where that is known.
  std::optional<std::size_t> roots{};
};

/// Chooses for `auto`, from the time that a small sample of the batch takes. Preparation counts,
/// and a build that will not pay is abandoned.
class Planner {
 public:
  using MakeRunner = std::function<std::unique_ptr<Runner>(const Options&)>;

  Planner(const Map& map, Options given, MakeRunner make)
      : map_(map), given_(std::move(given)), make_(std::move(make)) {}

  /// May replace the runner. It looks again whenever the work has doubled, and returns whether it
  /// did.
  bool reconsider(std::unique_ptr<Runner>& runner, Outlook outlook);

  const std::string& reason() const { return reason_; }

 private:
  static constexpr std::size_t first_look = 64;
  static constexpr const char* first_reason =
      "it suits the map, and the batch is too small to sample";

  std::unique_ptr<Runner> make(const char* solver, std::optional<Heuristic> heuristic = {},
                               std::optional<Index> index = {}) const;
  /// The seconds that all the work would take; infinite as soon as it is clearly over `rival`.
  double estimate(Runner& runner, const Outlook& outlook, double rival) const;
  void try_rival(std::unique_ptr<Runner>& runner, const Outlook& outlook, double& seconds);
  void try_sharing(std::unique_ptr<Runner>& runner, const Outlook& outlook, double& seconds);
  void try_labels(std::unique_ptr<Runner>& runner, const Outlook& outlook, double seconds);

  const Map& map_;
  Options given_;
  MakeRunner make_;
  std::string reason_ = first_reason;
  std::size_t queries_seen_ = 0;
  std::size_t next_look_ = first_look;
};

}  // namespace manystar
