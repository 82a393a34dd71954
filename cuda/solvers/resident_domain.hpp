#pragma once

#include "manystar/core/grid_domain.hpp"
#include "runtime/device_array.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// Holds a copy of a domain's tables in device memory.
class ResidentTables {
 public:
  /// Returns the same domain, viewing the copy.
  UniformGridDomain adopt(UniformGridDomain domain) {
    domain.legal = copy_of(domain.legal, domain.slot_count());
    return domain;
  }

 private:
  template <class T>
  const T* copy_of(const T* table, std::size_t size) {
    return reinterpret_cast<const T*>(
        tables_.emplace_back(std::as_bytes(std::span(table, size))).begin());
  }

  std::vector<DeviceArray<std::byte>> tables_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
