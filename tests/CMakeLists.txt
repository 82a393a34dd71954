find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB test_sources CONFIGURE_DEPENDS support/*.cpp unit/*.cpp conformance/*.cpp cli/*.cpp)
add_executable(manystar_tests ${test_sources})
target_include_directories(manystar_tests PRIVATE
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/experiments)
target_link_libraries(manystar_tests PRIVATE manystar manystar_internal PNG::PNG
  GTest::gtest_main)
add_dependencies(manystar_tests manystar_command)
target_compile_definitions(manystar_tests PRIVATE MANYSTAR_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
if(MANYSTAR_WITH_CUDA)
  target_sources(manystar_tests PRIVATE emulator/emulator_test.cpp)
  target_link_libraries(manystar_tests PRIVATE manystar_emulation)
endif()
target_compile_options(manystar_tests PRIVATE ${glue_flags})
gtest_discover_tests(manystar_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
if(TARGET manystar_mpi)
  set_source_files_properties(cli/mpi_test.cpp PROPERTIES
    COMPILE_DEFINITIONS MANYSTAR_MPIEXEC="${MPIEXEC_EXECUTABLE}")
endif()
