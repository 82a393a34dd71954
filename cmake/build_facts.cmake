# Run at every build. Writes what an experiment's rows say about the program, if that has changed.
set(commit unknown)
if(EXISTS ${SOURCE}/.git)
  execute_process(COMMAND git describe --always --dirty --abbrev=40 --exclude=*
    WORKING_DIRECTORY ${SOURCE} OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
#pragma once
inline constexpr const char* built_commit = "@commit@";
inline constexpr const char* built_compiler = "@COMPILER@";
inline constexpr const char* built_flags = R"flags(@FLAGS@)flags";
]])
