file(GLOB library_sources CONFIGURE_DEPENDS */*.cpp)
file(GLOB command_sources CONFIGURE_DEPENDS cli/*.cpp)
list(REMOVE_ITEM library_sources ${command_sources})

# The private headers and their libraries, for the command, the experiments and the tests.
add_library(manystar_internal INTERFACE)
target_include_directories(manystar_internal INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/cuda)
target_link_libraries(manystar_internal INTERFACE
  TBB::tbb fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_compile_definitions(manystar_internal INTERFACE
  MANYSTAR_VERSION="${PROJECT_VERSION}" $<$<BOOL:${MANYSTAR_WITH_CUDA}>:MANYSTAR_WITH_CUDA>)

add_library(manystar STATIC ${library_sources})
add_library(manystar::manystar ALIAS manystar)
target_compile_features(manystar PUBLIC cxx_std_20)
target_include_directories(manystar PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_include_directories(manystar SYSTEM PRIVATE ${MANYSTAR_XXHASH_INCLUDE})
target_link_libraries(manystar PRIVATE manystar_internal PNG::PNG Boost::headers)

add_executable(manystar_command ${command_sources})
set_target_properties(manystar_command PROPERTIES OUTPUT_NAME manystar)
target_link_libraries(manystar_command PRIVATE
  manystar manystar_internal manystar_experiments CLI11::CLI11)
