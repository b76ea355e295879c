# Puts the files of a folder into a target.
#
#   tafl_embed(TARGET NAME function DIRECTORY folder [PATTERN *.toml] [DEPENDS files...])
#
# The target can then include "embedded/function.hpp" and call tafl::embedded::function(), which
# gives every file in and below the folder, sorted by path. Call this in the CMakeLists.txt that
# made the target.
#
# For a folder that the build itself fills, DEPENDS names an output that changes whenever the folder
# does; the folder is listed at build time. Without DEPENDS, the files in the folder are watched.
#
# The assembler's .incbin copies the bytes, so megabytes take no time to compile.

include_guard(GLOBAL)

function(tafl_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;DIRECTORY;PATTERN" "DEPENDS")
  if(NOT arg_PATTERN)
    set(arg_PATTERN "*")
  endif()
  if(NOT arg_DEPENDS)
    file(GLOB_RECURSE arg_DEPENDS CONFIGURE_DEPENDS "${arg_DIRECTORY}/${arg_PATTERN}")
  endif()

  set(templates "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed")
  set(root "${CMAKE_CURRENT_BINARY_DIR}/generated")
  set(source "${root}/embedded/${arg_NAME}.cpp")
  # This list changes when a file is removed, which no remaining file's date would show.
  set(inputs "${root}/embedded/${arg_NAME}.inputs")
  file(CONFIGURE OUTPUT "${inputs}" CONTENT "${arg_DEPENDS}")
  configure_file("${templates}/file.hpp.in" "${CMAKE_BINARY_DIR}/generated/embedded/file.hpp" @ONLY)
  configure_file("${templates}/files.hpp.in" "${root}/embedded/${arg_NAME}.hpp" @ONLY)

  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${arg_NAME}" "-DDIRECTORY=${arg_DIRECTORY}"
            "-DPATTERN=${arg_PATTERN}" "-DOUTPUT=${source}" -P "${templates}/write_source.cmake"
    DEPENDS ${arg_DEPENDS} "${inputs}" "${templates}/write_source.cmake"
    COMMENT "Embedding ${arg_NAME}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  target_include_directories(${target} PRIVATE "${root}" "${CMAKE_BINARY_DIR}/generated")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
