// The thin layer under every kernel and its driver. nvcc gets CUDA itself, and the host compiler
// gets the emulator, under the same names in different inline namespaces:
//
//   Thread         ids, shared memory and barriers, handed to a kernel's call operator
//   Device         properties, launches and memory
//   note_access    called before each access through a `Span`
#pragma once

#ifdef __CUDACC__
#include "runtime/cuda_backend.cuh"
#else
#include "emulator/emulated_backend.hpp"
#endif
