# For machines without root: conda env create -f environment.yml && conda activate manystar
# The CUDA solvers are built if the cluster's nvcc (12 or later) is on the PATH.
name: manystar
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - python>=3.10
  - cmake>=3.22
  - ninja
  - ccache
  - tbb-devel
  - fmt
  - cli11
  - nlohmann_json
  - yaml-cpp
  - zlib
  - libpng
  - xxhash
  - libboost-devel
  - gtest
  - benchmark
