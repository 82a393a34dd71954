#include "batch/progress_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <optional>

#include "system/stopwatch.hpp"

namespace manystar {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

std::string duration(double seconds) {
  const auto whole = static_cast<long>(std::ceil(seconds));
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

}  // namespace

std::string describe_progress(std::string_view activity, std::size_t done, std::size_t total,
                              double seconds, std::string_view unit) {
  const std::string count = fmt::format("{}: {} of {} {}", activity, done, total, unit);
  if (done == 0) return fmt::format("{}, {} so far", count, duration(seconds));
  const double rate = static_cast<double>(done) / seconds;
  return fmt::format("{} ({}%), {:.{}f}/s, {} left", count, 100 * done / total, rate,
                     rate < 10 ? 2 : 0, duration(static_cast<double>(total - done) / rate));
}

std::function<void(double)> show_indexing() {
  if (isatty(STDERR_FILENO) == 0) return [](double /*share*/) {};
  return [watch = std::optional<Stopwatch>(), shown_at = 0.0](double share) mutable {
    const double seconds = (watch ? *watch : watch.emplace()).seconds();
    if (share >= 1 && shown_at > 0) std::fputs(erase_line, stderr);
    if (seconds < shown_at + 0.5 || share <= 0 || share >= 1) return;
    shown_at = seconds;
    fmt::print(stderr, "{}indexing: {:.0f}%, about {} left", erase_line, 100 * share,
               duration(seconds / share - seconds));
  };
}

ProgressLine::ProgressLine(std::string activity, std::size_t total, std::string_view unit) {
  if (isatty(STDERR_FILENO) == 0) return;
  painter_ = std::thread([this, activity = std::move(activity), total, unit] {
    const Stopwatch watch;
    std::unique_lock lock(mutex_);
    bool painted = false;
    while (!ended_.wait_for(lock, std::chrono::milliseconds(500), [this] { return has_ended_; })) {
      const std::string line =
          describe_progress(activity, progress_.queries_done, total, watch.seconds(), unit);
      painted = std::fputs((erase_line + line).c_str(), stderr) >= 0;
    }
    if (painted) std::fputs(erase_line, stderr);
  });
}

ProgressLine::~ProgressLine() {
  if (!painter_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
  }
  ended_.notify_one();
  painter_.join();
}

}  // namespace manystar
