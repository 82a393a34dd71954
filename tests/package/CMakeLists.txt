# An outside project. It finds an installed manystar, or with MANYSTAR_SOURCE builds its own.
cmake_minimum_required(VERSION 3.22)
project(outside LANGUAGES CXX)

if(FETCH)
  include(FetchContent)
  FetchContent_Declare(manystar SOURCE_DIR ${MANYSTAR_SOURCE})
  FetchContent_MakeAvailable(manystar)
elseif(MANYSTAR_SOURCE)
  add_subdirectory(${MANYSTAR_SOURCE} manystar)
else()
  find_package(manystar 0.1 REQUIRED)
  add_executable(own_solver own_solver.cpp)
  target_link_libraries(own_solver PRIVATE manystar::experiments)
endif()

add_executable(example ${EXAMPLE})
target_link_libraries(example PRIVATE manystar::manystar)
