file(GLOB library_sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|mpi|python|viewer)/[^/]*$")

# The private headers and their libraries, for the command, the experiments and the tests.
add_library(manystar_internal INTERFACE)
target_include_directories(manystar_internal INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/cuda)
target_include_directories(manystar_internal SYSTEM INTERFACE ${MANYSTAR_XXHASH_INCLUDE})
target_link_libraries(manystar_internal INTERFACE
  TBB::tbb fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB Boost::headers)
target_compile_definitions(manystar_internal INTERFACE
  MANYSTAR_VERSION="${PROJECT_VERSION}" $<$<BOOL:${MANYSTAR_WITH_CUDA}>:MANYSTAR_WITH_CUDA>)

add_library(manystar STATIC ${library_sources})
add_library(manystar::manystar ALIAS manystar)
target_compile_features(manystar PUBLIC cxx_std_20)
target_include_directories(manystar PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(manystar PRIVATE
  $<BUILD_INTERFACE:manystar_internal> TBB::tbb fmt::fmt ZLIB::ZLIB PNG::PNG)
