#include "python/interruption.hpp"

#include <csignal>

namespace manystar::python {
namespace {

unsigned long main_thread = 0;
std::atomic<bool> is_listening = false;
std::atomic<bool> was_signalled = false;
struct sigaction pythons_action = {};

/// With the default action, or none, there is nothing to pass on, and Ctrl-C already does as asked.
bool has_handler(const struct sigaction& action) {
  return (action.sa_flags & SA_SIGINFO) == 0 && action.sa_handler != SIG_DFL &&
         action.sa_handler != SIG_IGN;
}

void listen() {
  if (is_listening.load(std::memory_order_relaxed) || is_listening.exchange(true)) return;
  sigaction(SIGINT, nullptr, &pythons_action);
  if (!has_handler(pythons_action)) return;
  struct sigaction action = pythons_action;
  action.sa_handler = [](int number) {
    pythons_action.sa_handler(number);
    was_signalled = true;
  };
  sigaction(SIGINT, &action, nullptr);
}

}  // namespace

void Interruption::set_up() {
  main_thread = nanobind::cast<unsigned long>(
      nanobind::module_::import_("threading").attr("main_thread")().attr("ident"));
}

std::function<void()> Interruption::checkpoint() const {
  return [is_watched = is_watched_] {
    if (!*is_watched) return;
    listen();
    if (was_signalled) throw Interrupted();
  };
}

Interruption::Watch::Watch(std::atomic<bool>& is_watched, bool is_brief)
    : is_watched_(PyThread_get_thread_ident() == main_thread ? &is_watched : nullptr) {
  if (is_watched_ == nullptr) return;
  is_watched = true;
  if (!is_brief) listen();
}

Interruption::Watch::~Watch() {
  if (is_watched_ == nullptr) return;
  *is_watched_ = false;
  if (!is_listening) return;
  if (has_handler(pythons_action)) sigaction(SIGINT, &pythons_action, nullptr);
  was_signalled = false;
  is_listening = false;
}

}  // namespace manystar::python
