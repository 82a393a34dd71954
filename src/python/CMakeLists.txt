find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB python_sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(manystar_python NOMINSIZE NB_SUPPRESS_WARNINGS ${python_sources})
set_target_properties(manystar_python PROPERTIES OUTPUT_NAME _core)
target_compile_options(nanobind-static PRIVATE -w)
target_link_libraries(manystar_python PRIVATE manystar manystar_internal)
# Another extension's CUDA runtime, or its copy of manystar, must not stand in for this one's.
target_link_options(manystar_python PRIVATE LINKER:--exclude-libs,ALL)
