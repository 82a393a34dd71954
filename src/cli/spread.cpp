#include "cli/spread.hpp"

#include <fmt/format.h>

#include <deque>
#include <future>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>

#include "domain/hashes.hpp"
#include "manystar/error.hpp"
#include "system/stopwatch.hpp"

namespace manystar {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Totals, queries, found, limit_reached, expanded, reopened,
                                   generated, counters, solve_s, transfer_s)
}

namespace manystar::cli {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tally, totals, write_s, passed, failed, causes)

/// An empty one ends the chunk.
struct Piece {
  std::size_t first = 0;
  std::size_t count = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Piece, first, count)

/// A rank's answer to its last piece, and how large it would like the next.
struct Report {
  Piece piece;
  Tally tally;
  std::size_t wanted = 0;
  std::string text;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Report, piece, tally, wanted)

namespace {

/// Long enough that asking for the next piece costs about a hundredth.
constexpr double piece_seconds = 0.05;
constexpr auto poll_interval = std::chrono::milliseconds(1);

template <class T>
std::string packed(const T& value) {
  std::string bytes;
  nlohmann::json::to_msgpack(value, bytes);
  return bytes;
}

template <class T>
T unpacked(const std::string& bytes) {
  return nlohmann::json::from_msgpack(bytes).get<T>();
}

/// Rank 0's list of what is left, and of what is done but waits for earlier rows.
class Dealer {
 public:
  Dealer(std::size_t total, std::size_t ranks, std::size_t least, const TextSink& sink)
      : total_(total), ranks_(ranks), least_(least), sink_(sink) {}

  /// Nothing while too much text is held up by a slow piece.
  std::optional<Piece> deal(std::size_t wanted) {
    const std::scoped_lock lock(mutex_);
    if (has_stopped) return Piece();
    if (held_bytes_ > (std::size_t{256} << 20)) return std::nullopt;
    // Pieces shrink toward the end, so that the ranks finish together.
    const std::size_t left = total_ - dealt_;
    const std::size_t count =
        std::min(left, std::max(least_, std::min(wanted, left / (4 * ranks_))));
    return Piece{std::exchange(dealt_, dealt_ + count), count};
  }

  void hand_in(Report report) {
    if (report.piece.count == 0) return;
    const std::scoped_lock lock(mutex_);
    held_bytes_ += report.text.size();
    const std::size_t first = report.piece.first;
    held_[first] = std::move(report);
    while (const auto next = held_.extract(tally.totals.queries)) {
      sink_(next.mapped().text);
      held_bytes_ -= next.mapped().text.size();
      tally += next.mapped().tally;
    }
  }

  Tally tally;
  /// Set when one of rank 0's two threads has failed.
  std::atomic<bool> has_stopped = false;

 private:
  std::size_t total_;
  std::size_t ranks_;
  std::size_t least_;
  const TextSink& sink_;
  std::mutex mutex_;
  std::size_t dealt_ = 0;
  std::map<std::size_t, Report> held_;
  std::size_t held_bytes_ = 0;
};

/// It sleeps between looks, because MPI's own waiting would keep a core busy.
void serve(Ranks& ranks, Dealer& dealer) {
  std::deque<std::pair<int, std::size_t>> asking;
  for (int working = ranks.count - 1; working > 0 && !dealer.has_stopped;) {
    const std::optional<int> sender = ranks.sender();
    if (sender) {
      auto report = unpacked<Report>(ranks.receive(*sender));
      report.text = ranks.receive(*sender);
      asking.emplace_back(*sender, report.wanted);
      dealer.hand_in(std::move(report));
    }
    for (std::optional<Piece> piece;
         !asking.empty() && (piece = dealer.deal(asking.front().second)); asking.pop_front()) {
      ranks.send(asking.front().first, packed(*piece));
      working -= piece->count == 0 ? 1 : 0;
    }
    if (!sender) std::this_thread::sleep_for(poll_interval);
  }
}

/// `exchange` trades a report for the next piece.
void work(Solver& solver, RowMaker& rows, const Chunk& chunk,
          const std::function<Piece(Report)>& exchange) {
  for (Piece piece = exchange({}); piece.count > 0;) {
    Report report;
    const Stopwatch watch;
    report.piece = piece;
    report.tally.totals =
        solver.stream_part(std::span(chunk.set.queries).subspan(piece.first, piece.count),
                           [&](std::size_t first, const Results& results) {
                             rows.add(
                                 chunk, piece.first + first, results,
                                 [&](std::string_view text) { report.text += text; }, report.tally);
                           });
    const double growth = std::clamp(piece_seconds / watch.seconds(), 0.5, 4.0);
    report.wanted =
        std::max<std::size_t>(static_cast<std::size_t>(growth * static_cast<double>(piece.count)),
                              solver.threads() == 1 ? 1 : 8 * solver.threads());
    piece = exchange(std::move(report));
  }
}

}  // namespace

void require_agreement(Ranks& ranks, const std::string& value, std::string_view what) {
  for (int rank = 1; ranks.own == 0 && rank < ranks.count; ++rank) ranks.send(rank, value);
  if (ranks.own != 0 && ranks.receive(0) != value) {
    throw InputError(
        fmt::format("rank {} and rank 0 differ in their {}; give --alone to run separate jobs",
                    ranks.own, what));
  }
}

Tally spread(Ranks& ranks, Solver& solver, RowMaker& rows, const Chunk& chunk,
             const TextSink& sink) {
  const std::vector<Query>& queries = chunk.set.queries;
  const auto count = static_cast<std::size_t>(ranks.count);
  require_agreement(ranks, std::to_string(hash_on(0, std::as_bytes(std::span(queries)))),
                    "queries");
  const double prepared_before = solver.prepare_s();
  const Stopwatch watch;
  const bool needs_large_pieces = solver.plan(queries, count);
  if (ranks.own != 0) {
    work(solver, rows, chunk, [&](const Report& report) {
      ranks.send(0, packed(report));
      ranks.send(0, report.text);
      return unpacked<Piece>(ranks.receive(0));
    });
    return {};
  }

  const std::size_t least =
      needs_large_pieces ? std::min<std::size_t>((queries.size() + count - 1) / count, 1U << 15)
                         : solver.threads();
  Dealer dealer(queries.size(), count, least, sink);
  const auto or_stop = [&](const auto& job) {
    try {
      job();
    } catch (...) {
      dealer.has_stopped = true;
      throw;
    }
  };
  auto serving = std::async(std::launch::async, or_stop, [&] { serve(ranks, dealer); });
  or_stop([&] {
    work(solver, rows, chunk, [&](Report report) {
      const std::size_t wanted = report.wanted;
      dealer.hand_in(std::move(report));
      for (;; std::this_thread::sleep_for(poll_interval)) {
        if (const auto piece = dealer.deal(wanted)) return *piece;
      }
    });
  });
  serving.get();
  // The ranks search, check and write at once, so one wall time stands for all three.
  dealer.tally.totals.solve_s = watch.seconds() - (solver.prepare_s() - prepared_before);
  dealer.tally.write_s = 0;
  return dealer.tally;
}

}  // namespace manystar::cli
