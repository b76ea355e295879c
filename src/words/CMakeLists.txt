# Each message of the English catalogue becomes a function, so that a message that is missing, or
# an argument that is wrong, fails to compile.
add_executable(tafl_write_catalogue EXCLUDE_FROM_ALL write_catalogue.cpp pattern.cpp)
target_include_directories(tafl_write_catalogue PRIVATE "${CMAKE_BINARY_DIR}/include/words")
target_link_libraries(tafl_write_catalogue PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(tafl_write_catalogue PRIVATE -O0)

set(catalogues "${PROJECT_SOURCE_DIR}/words/en/core.json" "${PROJECT_SOURCE_DIR}/words/en/english-only.json")
set(stem "${CMAKE_BINARY_DIR}/generated/words/catalogue")
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/generated/words")
add_custom_command(
  OUTPUT "${stem}.hpp" "${stem}.cpp"
  COMMAND tafl_write_catalogue "${stem}" ${catalogues}
  DEPENDS tafl_write_catalogue ${catalogues}
  COMMENT "Writing a function for each message"
  VERBATIM)
add_custom_target(tafl_catalogue DEPENDS "${stem}.hpp" "${stem}.cpp")

tafl_library(words EXCEPT write_catalogue.cpp)
add_dependencies(tafl_words tafl_catalogue)
target_sources(tafl_words PRIVATE "${stem}.cpp")
set_source_files_properties("${stem}.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(tafl_words PUBLIC "$<BUILD_INTERFACE:${CMAKE_BINARY_DIR}/generated>")
