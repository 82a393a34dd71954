#include "solvers/backends.hpp"
#include "solvers/queues_engine.hpp"

namespace manystar::gpu {

Backend emulated_backend() { return {Device::absence, queues_engine}; }

}  // namespace manystar::gpu
