find_package(yaml-cpp REQUIRED)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(JOIN " " all_flags ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}} ${cxx_flags})
set(compilers "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
if(MANYSTAR_WITH_CUDA)
  string(JOIN " " compilers "${compilers}, nvcc ${CMAKE_CUDA_COMPILER_VERSION} for" ${CMAKE_CUDA_ARCHITECTURES})
endif()
set(facts ${CMAKE_CURRENT_BINARY_DIR}/build_facts.hpp)
add_custom_target(manystar_build_facts BYPRODUCTS ${facts} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${facts} -DCOMPILER=${compilers}
    -DFLAGS=${all_flags} -P ${PROJECT_SOURCE_DIR}/cmake/build_facts.cmake)

file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp)
add_library(manystar_experiments STATIC ${runner_sources})
add_library(manystar::experiments ALIAS manystar_experiments)
add_dependencies(manystar_experiments manystar_build_facts)
set_target_properties(manystar_experiments PROPERTIES EXPORT_NAME experiments)
target_compile_options(manystar_experiments PRIVATE ${glue_flags})
target_include_directories(manystar_experiments PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(manystar_experiments PUBLIC manystar
  PRIVATE $<BUILD_INTERFACE:manystar_internal>
    $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

if(MANYSTAR_TESTS AND NOT MANYSTAR_SANITIZE)
  find_package(benchmark REQUIRED)
  file(GLOB micro_sources CONFIGURE_DEPENDS micro/*.cpp)
  add_executable(manystar_micro ${micro_sources})
  target_link_libraries(manystar_micro PRIVATE manystar manystar_internal
    benchmark::benchmark_main)
endif()
