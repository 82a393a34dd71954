find_package(CLI11 REQUIRED)
file(GLOB command_sources CONFIGURE_DEPENDS *.cpp)
add_executable(manystar_command ${command_sources})
set_target_properties(manystar_command PROPERTIES OUTPUT_NAME manystar)
target_link_libraries(manystar_command PRIVATE
  manystar manystar_internal manystar_experiments CLI11::CLI11)
