#pragma once

#include <cuda/std/bit>

#include "manystar/core/binary_heap.hpp"
#include "runtime/span.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// The most entries that a queue's owner sends in a round.
inline constexpr unsigned fan_out = 8;

/// The memory of all teams' queues. Arrays are interleaved by queue, so that accesses coalesce.
struct QueueBank {
  unsigned queues;
  unsigned capacity;
  /// [team][position][queue]
  Span<OpenEntry> heaps;
  /// [team][round parity][lane][sender]
  Span<OpenEntry> mail;
  /// [team][round parity][sender]: a bit for each lane that holds an entry.
  Span<std::uint8_t> sent;

  MANYSTAR_DEVICE Span<OpenEntry> heaps_of(std::size_t team) const {
    const std::size_t size = std::size_t{capacity} * queues;
    return heaps.part(team * size, size);
  }
};

/// One thread's binary heap, and its post to the others. Each round, every lane is a rotation of
/// the queues, so entries are dealt out evenly with no atomics and one barrier.
class OwnQueue {
 public:
  MANYSTAR_DEVICE OwnQueue(const QueueBank& bank, std::size_t team, unsigned queue)
      : bank_(bank), team_(team), queue_(queue) {}

  MANYSTAR_DEVICE bool empty() const { return size_ == 0; }
  MANYSTAR_DEVICE void clear() { size_ = 0; }

  /// False if the heap is full.
  MANYSTAR_DEVICE bool push(OpenEntry entry) {
    if (size_ == bank_.capacity) return false;
    heap_sift_up(*this, size_++, entry);
    return true;
  }

  MANYSTAR_DEVICE OpenEntry pop() {
    const OpenEntry best = load(0);
    if (--size_ > 0) heap_remove_root(*this, size_);
    return best;
  }

  MANYSTAR_DEVICE void send(unsigned round, unsigned lane, OpenEntry entry) const {
    bank_.mail.store(mail_index(round, lane, queue_), entry);
  }
  MANYSTAR_DEVICE void seal(unsigned round, unsigned lanes) const {
    bank_.sent.store(sent_index(round, queue_), static_cast<std::uint8_t>(lanes));
  }

  /// Pushes what was sent to this queue in `round`. False if the heap overflows.
  MANYSTAR_DEVICE bool receive(unsigned round) {
    unsigned lanes = 0;
    MANYSTAR_UNROLL
    for (unsigned lane = 0; lane < fan_out; ++lane) {
      lanes |= bank_.sent.load(sent_index(round, sender(round, lane))) & (1U << lane);
    }
    for (; lanes != 0; lanes &= lanes - 1) {
      const auto lane = static_cast<unsigned>(cuda::std::countr_zero(lanes));
      if (!push(bank_.mail.load(mail_index(round, lane, sender(round, lane))))) return false;
    }
    return true;
  }

  /// The heap's storage.
  MANYSTAR_DEVICE OpenEntry load(unsigned i) const { return bank_.heaps.load(heap_index(i)); }
  MANYSTAR_DEVICE void store(unsigned i, OpenEntry entry) const {
    bank_.heaps.store(heap_index(i), entry);
  }

 private:
  MANYSTAR_DEVICE unsigned sender(unsigned round, unsigned lane) const {
    // Multiples of the golden ratio spread the rotations evenly.
    const std::uint32_t turn = (round * fan_out + lane) * 0x9e3779b9U;
    const unsigned other =
        queue_ + static_cast<unsigned>((std::uint64_t{turn} * bank_.queues) >> 32);
    return other < bank_.queues ? other : other - bank_.queues;
  }
  MANYSTAR_DEVICE std::size_t heap_index(unsigned i) const {
    return (team_ * bank_.capacity + i) * bank_.queues + queue_;
  }
  MANYSTAR_DEVICE std::size_t sent_index(unsigned round, unsigned from) const {
    return (2 * team_ + round % 2) * bank_.queues + from;
  }
  MANYSTAR_DEVICE std::size_t mail_index(unsigned round, unsigned lane, unsigned from) const {
    return ((2 * team_ + round % 2) * fan_out + lane) * bank_.queues + from;
  }

  const QueueBank& bank_;
  std::size_t team_;
  unsigned queue_;
  unsigned size_ = 0;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
