find_package(yaml-cpp REQUIRED)
file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp)
add_library(manystar_experiments STATIC ${runner_sources})
target_include_directories(manystar_experiments PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(manystar_experiments PUBLIC manystar manystar_internal
  PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

if(MANYSTAR_TESTS AND NOT MANYSTAR_SANITIZE)
  find_package(benchmark REQUIRED)
  file(GLOB micro_sources CONFIGURE_DEPENDS micro/*.cpp)
  add_executable(manystar_micro ${micro_sources})
  target_link_libraries(manystar_micro PRIVATE manystar manystar_internal
    benchmark::benchmark_main)
endif()
