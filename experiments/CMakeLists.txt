file(GLOB runner_sources CONFIGURE_DEPENDS runner/*.cpp)
add_library(manystar_experiments STATIC ${runner_sources})
target_include_directories(manystar_experiments PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(manystar_experiments PUBLIC manystar manystar_internal
  PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
