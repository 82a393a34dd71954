#include "solvers/backends.hpp"
#include "solvers/labels_engine.hpp"
#include "solvers/queues_engine.hpp"
#include "solvers/tiles_engine.hpp"

namespace manystar::gpu {

Backend emulated_backend() {
  return {Device::absence, queues_engine, tiles_engine, tile_fields_engine, labels_engine};
}

}  // namespace manystar::gpu
