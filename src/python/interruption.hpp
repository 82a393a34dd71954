// Ctrl-C during a call that has released the GIL. Python only notes a signal, for its main thread
// to find later, so a handler in front of Python's own tells the threads that are working.
#pragma once

#include <nanobind/nanobind.h>

#include <atomic>
#include <functional>
#include <memory>

namespace manystar::python {

class Interruption {
 public:
  /// Remembers which thread is Python's main one.
  static void set_up();

  /// For `Options::checkpoint`.
  std::function<void()> checkpoint() const;

  /// Returns `work()`, run without the GIL. Work that is likely to be brief is watched only from
  /// its first checkpoint on, which spares it two system calls.
  template <class Work>
  auto run(const Work& work, bool is_brief = false) const {
    // If the program's own handler raises nothing, the work begins again.
    for (;; raise_pending()) {
      try {
        const Watch watch(*is_watched_, is_brief);
        if (!is_brief) raise_pending();
        const nanobind::gil_scoped_release released;
        return work();
      } catch (const Interrupted&) {
      }
    }
  }

 private:
  struct Interrupted {};

  /// Does nothing on other threads than the main one, which Ctrl-C is not for.
  class Watch {
   public:
    Watch(std::atomic<bool>& is_watched, bool is_brief);
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

   private:
    std::atomic<bool>* is_watched_;
  };

  static void raise_pending() {
    if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
  }

  std::shared_ptr<std::atomic<bool>> is_watched_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace manystar::python
