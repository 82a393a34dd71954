#include "runner/isolation.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <optional>
#include <utility>

#include "manystar/error.hpp"
#include "system/resources.hpp"
#include "system/stopwatch.hpp"

namespace manystar::experiments {
namespace {

// The child sends `limits_over`, and then its result or the reason why it has none.
constexpr char limits_over = '.';
/// The child's exit status is a position in this, plus `first_failure`.
constexpr std::array failures = {"refused", "unavailable", "out_of_memory", "crashed"};
enum Failure { refused, unavailable, out_of_memory, crashed };
constexpr int first_failure = 100;

std::string over_memory(const Limits& limits) {
  return fmt::format("it needed more than {} MB", limits.megabytes);
}

[[noreturn]] void be_child(int pipe, const Limits& limits,
                           const std::function<std::string(const EndOfLimits&)>& work) {
  std::FILE* const parent = fdopen(pipe, "w");
  bool has_limits = true;
  const auto lift_limits = [&] {
    if (std::exchange(has_limits, false)) std::fputc(limits_over, parent), std::fflush(parent);
  };
  const auto finish = [&](int status, std::string_view text) {
    lift_limits();
    std::fwrite(text.data(), 1, text.size(), parent);
    _exit(std::fflush(parent) == 0 ? status : 1);
  };
  try {
    finish(0, work([&] {
             const std::size_t peak = peak_memory_of(getpid());
             if (static_cast<double>(peak) > limits.megabytes * 1e6)
               finish(first_failure + out_of_memory, over_memory(limits));
             lift_limits();
             return peak;
           }));
  } catch (const InputError& error) {
    finish(first_failure + refused, error.what());
  } catch (const ResourceError& error) {
    finish(first_failure + unavailable, error.what());
  } catch (const std::bad_alloc&) {
    finish(first_failure + out_of_memory, "an allocation failed");
  } catch (const std::exception& error) {
    finish(first_failure + crashed, error.what());
  } catch (...) {
    // Unwinding further would have the child carry on as a second runner.
  }
  _exit(1);
}

/// Collects the child's output until it ends or passes a limit.
std::optional<RunFailure> watch(pid_t child, int pipe, const Limits& limits, std::string& output) {
  const Stopwatch running;
  std::array<char, 1 << 16> bytes{};
  for (pollfd waiting = {pipe, POLLIN, 0};;) {
    const bool has_news = poll(&waiting, 1, 50) > 0;
    if (output.empty() && running.seconds() > limits.seconds)
      return RunFailure("timeout", fmt::format("it took more than {} s", limits.seconds));
    if (has_news) {
      const ssize_t count = read(pipe, bytes.data(), bytes.size());
      if (count == 0) return std::nullopt;
      if (count > 0) output.append(bytes.data(), static_cast<std::size_t>(count));
    } else if (output.empty() && std::isfinite(limits.megabytes) &&
               static_cast<double>(peak_memory_of(child)) > limits.megabytes * 1e6) {
      return RunFailure(failures[out_of_memory], over_memory(limits));
    }
  }
}

}  // namespace

std::string in_own_process(const Limits& limits,
                           const std::function<std::string(const EndOfLimits&)>& work) {
  // A child would wait for threads that it does not inherit, or quietly do without them.
  if (std::distance(std::filesystem::directory_iterator("/proc/self/task"), {}) > 1)
    throw InputError("an experiment must be run before the program starts any thread");
  const pid_t parent = getpid();
  // The writing end stays open across an exec, so that it closes when the program ends.
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0)
    throw ResourceError(fmt::format("cannot start a process: {}", std::strerror(errno)));
  setpgid(child, 0);
  if (child == 0) {
    close(ends[0]);
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent) _exit(1);
    be_child(ends[1], limits, work);
  }
  close(ends[1]);
  std::string output;
  const std::optional<RunFailure> failure = watch(child, ends[0], limits, output);
  close(ends[0]);
  if (failure) kill(-child, SIGKILL);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (failure) throw RunFailure(*failure);
  if (WIFSIGNALED(status))
    throw RunFailure(failures[crashed], fmt::format("signal {} ({}) ended it", WTERMSIG(status),
                                                    strsignal(WTERMSIG(status))));
  const int code = WEXITSTATUS(status);
  if (code == 0) return output.erase(0, 1);
  if (!output.empty() && code >= first_failure && code <= first_failure + crashed)
    throw RunFailure(failures.at(code - first_failure), output.substr(1));
  throw RunFailure(failures[crashed], fmt::format("it exited with status {}", code));
}

}  // namespace manystar::experiments
