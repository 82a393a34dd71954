find_package(CLI11 REQUIRED)
file(GLOB command_sources CONFIGURE_DEPENDS *.cpp)
add_executable(manystar_command ${command_sources})
set_target_properties(manystar_command PROPERTIES OUTPUT_NAME manystar)
target_compile_options(manystar_command PRIVATE ${glue_flags})
target_link_libraries(manystar_command PRIVATE
  manystar manystar_internal manystar_experiments manystar_viewer CLI11::CLI11
  ${CMAKE_DL_LIBS})

if(MANYSTAR_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
if(MANYSTAR_MPI AND MPI_FOUND)
  add_library(manystar_mpi MODULE ../mpi/ranks.cpp)
  target_include_directories(manystar_mpi PRIVATE ..)
  target_link_libraries(manystar_mpi PRIVATE MPI::MPI_CXX)
  set_target_properties(manystar_mpi PROPERTIES PREFIX "" OUTPUT_NAME manystar-mpi
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  add_dependencies(manystar_command manystar_mpi)
endif()
