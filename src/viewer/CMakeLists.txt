# The page becomes one string in the program. Its scripts share one scope, in this order.
set(scripts
  messages board replay camera colours painter wording pane transport pointer saving viewer main)
list(TRANSFORM scripts REPLACE ".+" "page/\\0.js")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  page/index.html page/style.css ${scripts})
foreach(file IN LISTS scripts)
  file(READ ${file} text)
  string(APPEND script "${text}\n")
endforeach()
file(READ page/style.css style)
file(READ page/index.html page)
string(CONFIGURE "${page}" page @ONLY)
configure_file(page.cpp.in page.cpp @ONLY)

file(GLOB viewer_sources CONFIGURE_DEPENDS *.cpp)
add_library(manystar_viewer STATIC ${viewer_sources} ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_compile_options(manystar_viewer PRIVATE ${glue_flags})
target_link_libraries(manystar_viewer PRIVATE manystar manystar_internal)
