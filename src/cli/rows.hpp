// What `solve` does with results: it checks them, and turns them into rows of text.
#pragma once

#include "io/result_writer.hpp"
#include "manystar/io.hpp"

namespace manystar::cli {

/// What has been done, in a form that pieces and ranks can add up.
struct Tally {
  static constexpr std::size_t causes_kept = 10;

  Totals totals;
  double write_s = 0;
  std::size_t passed = 0;
  std::size_t failed = 0;
  /// Of the first failed checks.
  std::vector<std::string> causes;

  Tally& operator+=(const Tally& later);
};

/// Some consecutive queries of a file.
struct Chunk {
  const QuerySet& set;
  /// The number of its first query in the whole file.
  std::size_t first_row;
};

class RowMaker {
 public:
  RowMaker(const Solver& solver, ResultWriter writer, bool checks)
      : solver_(solver), writer_(writer), checks_(checks) {}

  /// `results` answer the chunk's queries from `first` on. Their totals are left to the caller.
  void add(const Chunk& chunk, std::size_t first, const Results& results, const TextSink& sink,
           Tally& tally);

 private:
  void check_rows(const Chunk& chunk, std::size_t first, const Results& results, Tally& tally);

  const Solver& solver_;
  ResultWriter writer_;
  bool checks_;
  std::optional<Solver> reference_;
};

}  // namespace manystar::cli
