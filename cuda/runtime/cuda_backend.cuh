#pragma once

#include <cooperative_groups.h>
#include <cuda_runtime.h>
#include <thrust/execution_policy.h>

#include <algorithm>
#include <string>

#include "manystar/error.hpp"
#include "manystar/options.hpp"
#include "runtime/access.hpp"
#include "system/stopwatch.hpp"
#include "system/transfer_clock.hpp"

#define MANYSTAR_BACKEND on_device
#define MANYSTAR_DEVICE __device__ __forceinline__
#define MANYSTAR_UNROLL _Pragma("unroll")

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

inline void check(cudaError_t result, const char* action) {
  if (result == cudaSuccess) return;
  cudaGetLastError();  // or the next launch would report it again
  throw ResourceError(std::string("the GPU failed to ") + action + ": " +
                      cudaGetErrorString(result));
}

MANYSTAR_DEVICE void note_access(const void* /*element*/, bool /*in_bounds*/, Access /*access*/) {}

struct Thread {
  MANYSTAR_DEVICE unsigned index() const { return threadIdx.x; }
  MANYSTAR_DEVICE unsigned block() const { return blockIdx.x; }
  MANYSTAR_DEVICE unsigned block_size() const { return blockDim.x; }
  MANYSTAR_DEVICE unsigned block_count() const { return gridDim.x; }
  MANYSTAR_DEVICE void* shared_memory() const {
    extern __shared__ __align__(16) unsigned char memory[];
    return memory;
  }
  MANYSTAR_DEVICE void sync_block() const { __syncthreads(); }
  /// A block barrier that also tells whether any thread voted yes.
  MANYSTAR_DEVICE bool any_in_block(bool vote) const { return __syncthreads_or(vote) != 0; }
  /// For every thread of a block that is one warp. It orders no memory.
  MANYSTAR_DEVICE std::uint64_t least_in_warp(std::uint64_t value) const {
    for (unsigned distance = warp_size / 2; distance > 0; distance /= 2) {
      const std::uint64_t other = __shfl_xor_sync(~0U, value, static_cast<int>(distance));
      value = other < value ? other : value;
    }
    return value;
  }
  MANYSTAR_DEVICE void sync_grid() const { cooperative_groups::this_grid().sync(); }
};

inline constexpr unsigned largest_block = 256;

// Asking for only two blocks a multiprocessor leaves enough registers that nothing spills.
template <class Kernel>
__global__ void __launch_bounds__(largest_block, 2)
    run_kernel(const __grid_constant__ Kernel kernel) {
  kernel(Thread{});
}

class Device {
 public:
  static constexpr unsigned max_block_size = largest_block;

  explicit Device(const KernelSettings& settings) : memory_limit_(settings.memory_limit) {
    if (settings.gpu_number) {
      int count = 0;
      check(cudaGetDeviceCount(&count), "start");
      check(cudaSetDevice(*settings.gpu_number % count), "start");
    }
    int device = 0;
    check(cudaGetDevice(&device), "start");
    check(cudaGetDeviceProperties(&properties_, device), "describe itself");
  }

  /// Why there is no device; empty if there is one.
  static std::string absence() {
    int count = 0;
    const cudaError_t result = cudaGetDeviceCount(&count);
    if (result == cudaSuccess) return count > 0 ? "" : "no GPU was found";
    cudaGetLastError();
    int driver = 0;
    if (cudaDriverGetVersion(&driver) != cudaSuccess || driver == 0)
      return "no GPU driver was found";
    return std::string("no usable GPU: ") + cudaGetErrorString(result);
  }

  std::string name() const { return properties_.name; }
  unsigned multiprocessors() const {
    return static_cast<unsigned>(properties_.multiProcessorCount);
  }
  static auto thrust_policy() { return thrust::device; }

  std::size_t free_memory() const {
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "report its memory");
    return memory_limit_ != 0 ? std::min(free, memory_limit_) : free;
  }

  /// How many blocks of this shape can run at once.
  template <class Kernel>
  unsigned resident_blocks(LaunchShape shape) const {
    int each = 0;
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(
              &each, run_kernel<Kernel>, static_cast<int>(shape.threads), shape.shared_bytes),
          "load a kernel");
    return static_cast<unsigned>(each) * multiprocessors();
  }

  /// Returns at once.
  template <class Kernel>
  void launch(Kernel kernel, LaunchShape shape) {
    void* arguments[] = {&kernel};
    const void* entry = reinterpret_cast<const void*>(&run_kernel<Kernel>);
    check(shape.cooperative ? cudaLaunchCooperativeKernel(entry, shape.blocks, shape.threads,
                                                          arguments, shape.shared_bytes, nullptr)
                            : cudaLaunchKernel(entry, shape.blocks, shape.threads, arguments,
                                               shape.shared_bytes, nullptr),
          "launch a kernel");
  }
  static void wait() { check(cudaStreamSynchronize(nullptr), "run a kernel"); }

  static void* allocate(std::size_t bytes) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes), "allocate memory");
    return memory;
  }
  /// A failure here comes from an earlier one, which has been reported.
  static void release(void* memory) noexcept { static_cast<void>(cudaFree(memory)); }
  /// Returns when the copy is done. It does not wait for a kernel.
  static void copy(void* to, const void* from, std::size_t bytes) {
    const Stopwatch watch;
    check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, copy_stream()), "copy memory");
    check(cudaStreamSynchronize(copy_stream()), "copy memory");
    seconds_transferring += watch.seconds();
  }

 private:
  /// Copies have a stream of their own, so that they overlap with a running kernel.
  static cudaStream_t copy_stream() {
    static const cudaStream_t stream = [] {
      cudaStream_t created = nullptr;
      check(cudaStreamCreateWithFlags(&created, cudaStreamNonBlocking), "create a stream");
      return created;
    }();
    return stream;
  }

  std::size_t memory_limit_;
  cudaDeviceProp properties_{};
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
