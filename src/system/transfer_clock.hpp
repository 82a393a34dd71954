#pragma once

namespace manystar {

/// The time that this thread has spent copying to and from a GPU.
inline thread_local double seconds_transferring = 0;

}  // namespace manystar
