#pragma once

#include <stdexcept>

namespace manystar {

/// A broken file, a bad option, or a request that the chosen solver cannot honour.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Something needed is not there: a GPU, memory or disk space.
class ResourceError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace manystar
