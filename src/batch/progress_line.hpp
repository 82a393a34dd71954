#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "manystar/solver.hpp"

namespace manystar {

/// Such as "solving: 1200 of 3850 queries (31%), 400/s, 7 s left".
std::string describe_progress(std::string_view activity, std::size_t done, std::size_t total,
                              double seconds, std::string_view unit = "queries");

/// For `Options::on_indexing`: shows the share and the time left, if standard error is a terminal.
std::function<void(double)> show_indexing();

/// While it lives, keeps one line of standard error up to date, if that is a terminal.
class ProgressLine {
 public:
  ProgressLine(std::string activity, std::size_t total, std::string_view unit = "queries");
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  Progress* counter() { return &progress_; }

 private:
  Progress progress_;
  std::mutex mutex_;
  std::condition_variable ended_;
  bool has_ended_ = false;
  std::thread painter_;
};

}  // namespace manystar
