#pragma once

#include <memory>
#include <utility>

#include "manystar/engine.hpp"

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

}  // namespace manystar
