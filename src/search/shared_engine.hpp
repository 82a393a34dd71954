#pragma once

#include <memory>
#include <utility>

#include "manystar/engine.hpp"
#include "search/problems.hpp"

namespace manystar {

/// The usual engine: one read-only `Shared`, from which each thread's `Workspace` is made.
template <class Workspace, class Shared>
class SharedEngine : public SerialEngine {
 public:
  explicit SharedEngine(Shared shared) : shared_(std::move(shared)) {}

  std::unique_ptr<Search> new_search() const override {
    return std::make_unique<Workspace>(shared_);
  }
  std::size_t workspace_bytes() const override { return Workspace::bytes(shared_); }

 protected:
  Shared& shared() { return shared_; }

 private:
  Shared shared_;
};

template <class Workspace, class Shared>
std::unique_ptr<Engine> make_engine(Shared shared) {
  return std::make_unique<SharedEngine<Workspace, Shared>>(std::move(shared));
}

/// A solver's `prepare`, when its search needs nothing but the problem.
template <template <class> class Workspace>
std::unique_ptr<Engine> engine_on_any_map(const Map& map, const Options& options) {
  return with_problem(map, options, []<class P>(P problem) {
    return make_engine<Workspace<P>>(std::move(problem));
  });
}

}  // namespace manystar
