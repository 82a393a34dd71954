#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace manystar {
namespace detail {
void* allocate_zeroed(std::size_t bytes);
void release_zeroed(void* memory, std::size_t bytes) noexcept;
}  // namespace detail

/// A fixed array of zeroed elements. A large one costs time and memory only where it is touched,
/// and its pages land on the NUMA node of the thread that touches them.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  explicit Buffer(std::size_t size)
      : data_(static_cast<T*>(detail::allocate_zeroed(size * sizeof(T)))),
        size_(size),
        capacity_(size) {}
  Buffer(Buffer&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)),
        size_(std::exchange(other.size_, 0)),
        capacity_(std::exchange(other.capacity_, 0)) {}
  Buffer& operator=(Buffer&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    return *this;
  }
  ~Buffer() { detail::release_zeroed(data_, capacity_ * sizeof(T)); }

  /// Changes the size. The memory and its contents are kept if it is large enough, and lost if not.
  void reuse(std::size_t size) {
    if (size > capacity_) *this = Buffer(capacity_ == 0 ? size : size + size / 2);
    size_ = size;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T& operator[](std::size_t i) { return data_[i]; }
  const T& operator[](std::size_t i) const { return data_[i]; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace manystar
