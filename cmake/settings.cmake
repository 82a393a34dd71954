# Build options, and the flags that every target of the project gets.

option(MANYSTAR_CUDA "Build the CUDA solvers if nvcc is found" ON)
option(MANYSTAR_COMMAND "Build the command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(MANYSTAR_MPI "Let the command run under mpirun if MPI is found" ON)
option(MANYSTAR_PYTHON "Build the Python extension, as pip does" OFF)
option(MANYSTAR_TESTS "Build the tests and microbenchmarks" OFF)
option(MANYSTAR_WERROR "Treat compiler warnings as errors" OFF)
set(MANYSTAR_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(MANYSTAR_CCACHE ccache)
  if(MANYSTAR_CCACHE)
    # With relative paths, other checkouts and pip's builds share the cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${MANYSTAR_CCACHE})
    set(CMAKE_CUDA_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# The library may go into a shared object, as it does for Python.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Libraries from conda or from a cluster's modules are then still found after installing.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
# Or CMake pads the path with empty entries, which load libraries from the current folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

set(MANYSTAR_WITH_CUDA OFF)
if(MANYSTAR_CUDA)
  include(CheckLanguage)
  if(NOT CMAKE_CUDA_COMPILER)
    # Look again each time, in case the toolkit has been installed since.
    unset(CMAKE_CUDA_COMPILER CACHE)
  endif()
  check_language(CUDA)
  if(CMAKE_CUDA_COMPILER)
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
      # The last brings PTX too, for newer cards.
      set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90)
    endif()
    enable_language(CUDA)
    if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
      set(MANYSTAR_WITH_CUDA ON)
      # CMake knows this flag only from 3.25.2 on.
      set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
      set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
    endif()
  endif()
endif()
if(NOT MANYSTAR_WITH_CUDA)
  message(STATUS "manystar: leaving out the CUDA solvers, which need nvcc 12 or later")
endif()

# No fused multiply-add, so that rounded costs are the same on every processor.
set(cxx_flags -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off -fno-math-errno
    -fno-trapping-math -fno-semantic-interposition)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Every server since 2009 has these. Wider vectors are chosen when the program loads.
  list(APPEND cxx_flags -msse4.2 -mpopcnt)
endif()
# For code that only calls the library, which then compiles in half the time.
set(glue_flags $<$<CONFIG:Release>:-Og>)
if(MANYSTAR_WERROR)
  list(APPEND cxx_flags -Werror)
endif()
if(MANYSTAR_SANITIZE)
  list(APPEND cxx_flags -fsanitize=${MANYSTAR_SANITIZE} -fno-sanitize-recover=all
       -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MANYSTAR_SANITIZE})
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${cxx_flags}>")
