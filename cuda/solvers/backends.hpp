// The entry points of the drivers, each of which is compiled twice: by nvcc and for the emulator.
#pragma once

#include <memory>
#include <string>

#include "manystar/engine.hpp"
#include "manystar/field.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"

namespace manystar::gpu {

struct Backend {
  /// Why there is no device; empty if there is one.
  std::string (*absence)();
  std::unique_ptr<Engine> (*queues_engine)(const Map&, const Options&);
  std::unique_ptr<Engine> (*tiles_engine)(const Map&, const Options&);
  std::unique_ptr<FieldEngine> (*tile_fields_engine)(const Map&, const FieldOptions&);
  std::unique_ptr<Engine> (*labels_engine)(const Map&, const Options&, Index);
};

/// Not defined in a build without CUDA.
Backend on_device_backend();
Backend emulated_backend();

}  // namespace manystar::gpu
