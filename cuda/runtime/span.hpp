#pragma once

#include <cuda/atomic>

#include "runtime/backend.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// A kernel's view of global or shared memory. Every access is spelled out, so that the emulator
/// can check it. Atomics are relaxed: only barriers order memory.
template <class T>
struct Span {
  T* data = nullptr;
  std::size_t size = 0;

  MANYSTAR_DEVICE Span part(std::size_t first, std::size_t count) const {
    return {data + first, first + count <= size ? count : 0};
  }

  MANYSTAR_DEVICE T load(std::size_t i) const { return at(i, Access::read); }
  MANYSTAR_DEVICE void store(std::size_t i, T value) const { at(i, Access::write) = value; }

  MANYSTAR_DEVICE T atomic_load(std::size_t i) const {
    return atomic(i, Access::atomic_read).load(relaxed);
  }
  MANYSTAR_DEVICE void atomic_store(std::size_t i, T value) const {
    atomic(i, Access::atomic_write).store(value, relaxed);
  }
  /// These return the value from before.
  MANYSTAR_DEVICE T atomic_add(std::size_t i, T value) const {
    return atomic(i, Access::atomic_write).fetch_add(value, relaxed);
  }
  MANYSTAR_DEVICE T atomic_and(std::size_t i, T value) const {
    return atomic(i, Access::atomic_write).fetch_and(value, relaxed);
  }
  MANYSTAR_DEVICE T atomic_min(std::size_t i, T value) const {
    return atomic(i, Access::atomic_minimum).fetch_min(value, relaxed);
  }

 private:
  static constexpr auto relaxed = cuda::std::memory_order_relaxed;

  MANYSTAR_DEVICE T& at(std::size_t i, Access access) const {
    note_access(data + i, i < size, access);
    return data[i];
  }
  MANYSTAR_DEVICE auto atomic(std::size_t i, Access access) const {
    return cuda::atomic_ref<T, cuda::thread_scope_device>(at(i, access));
  }
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
