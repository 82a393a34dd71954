find_package(CUDAToolkit REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS context)
find_path(MANYSTAR_THRUST_INCLUDE thrust/version.h REQUIRED
  HINTS ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES} ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl)

add_library(manystar_device OBJECT solvers/on_device.cu)
target_link_libraries(manystar_device PRIVATE manystar_internal)
set_target_properties(manystar_device PROPERTIES CUDA_STANDARD 20 CUDA_STANDARD_REQUIRED ON)
target_compile_options(manystar_device PRIVATE
  --expt-relaxed-constexpr --fmad=false -Xptxas=--warn-on-spills -Xcompiler=-Wall,-Wextra
  $<$<BOOL:${MANYSTAR_WERROR}>:--Werror=all-warnings>)

# What code that runs kernels on the emulator needs. Thrust then runs on the host.
add_library(manystar_emulation INTERFACE)
target_include_directories(manystar_emulation SYSTEM INTERFACE
  ${MANYSTAR_THRUST_INCLUDE} ${CUDAToolkit_INCLUDE_DIRS})
target_compile_definitions(manystar_emulation INTERFACE
  THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP)
target_link_libraries(manystar_emulation INTERFACE manystar_internal Boost::context)

add_library(manystar_emulated OBJECT
  emulator/emulator.cpp emulator/race_checker.cpp solvers/emulated.cpp)
target_link_libraries(manystar_emulated PRIVATE manystar_emulation)

if(MANYSTAR_SANITIZE MATCHES undefined)
  # Thrust's host sort binds references to a null policy. ASan still catches a real dereference.
  set_source_files_properties(solvers/emulated.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=null)
endif()

target_sources(manystar PRIVATE
  $<TARGET_OBJECTS:manystar_device> $<TARGET_OBJECTS:manystar_emulated>)
target_link_libraries(manystar PRIVATE Boost::context CUDA::cudart_static)
