#pragma once

#include <thrust/fill.h>

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "manystar/error.hpp"
#include "runtime/span.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// How many of `wanted` workspaces of `bytes` fit. Throws `ResourceError` if not even one does.
inline std::size_t count_that_fits_on(const Device& device, std::size_t wanted, std::size_t bytes) {
  const std::size_t usable = device.free_memory() / 10 * 9;
  if (bytes > usable) {
    throw ResourceError("not enough GPU memory: a search of this map needs " +
                        std::to_string(bytes / 1000000 + 1) + " MB, and " +
                        std::to_string(usable / 1000000) + " MB are free");
  }
  return std::min(wanted, usable / bytes);
}

/// Owns device memory. Fresh elements hold no known value.
template <class T>
class DeviceArray {
 public:
  DeviceArray() = default;
  explicit DeviceArray(std::span<const T> values) { upload(values); }

  std::size_t size() const { return size_; }
  T* begin() const { return memory_.get(); }
  T* end() const { return begin() + size_; }
  Span<T> span() const { return {begin(), size_}; }

  /// Keeps the memory if it is large enough, and otherwise loses the contents.
  void resize(std::size_t size) {
    if (size > capacity_) {
      *this = DeviceArray();
      memory_.reset(static_cast<T*>(Device::allocate(size * sizeof(T))));
      capacity_ = size;
    }
    size_ = size;
  }

  void assign(std::size_t size, T value) {
    resize(size);
    thrust::fill(Device::thrust_policy(), begin(), end(), value);
  }

  void upload(std::span<const T> values) {
    resize(values.size());
    if (!values.empty()) Device::copy(begin(), values.data(), values.size_bytes());
  }

  std::vector<T> download(std::size_t count) const {
    std::vector<T> values(count);
    if (count > 0) Device::copy(values.data(), begin(), count * sizeof(T));
    return values;
  }
  std::vector<T> download() const { return download(size_); }

 private:
  struct Release {
    void operator()(T* memory) const { Device::release(memory); }
  };

  std::unique_ptr<T, Release> memory_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
