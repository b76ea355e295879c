find_package(CLI11 REQUIRED)

tafl_library(cli USES tafl::solver tafl::lab tafl::server Threads::Threads EXCEPT main.cpp)

# Each commands/NAME.cpp defines NAME_command::command(), and is listed here by being there.
file(GLOB command_files CONFIGURE_DEPENDS commands/*.cpp)
foreach(file IN LISTS command_files)
  cmake_path(GET file STEM name)
  string(APPEND declarations "namespace ${name}_command { Command command(); }\n")
  string(APPEND calls "${name}_command::command(), ")
endforeach()
configure_file(all_commands.cpp.in all_commands.cpp @ONLY)
target_sources(tafl_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp")
target_compile_definitions(tafl_cli PUBLIC TAFL_VERSION="${PROJECT_VERSION}")

add_executable(tafl main.cpp)
target_link_libraries(tafl PRIVATE tafl::cli CLI11::CLI11)
set_target_properties(tafl PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
# Reading the command line takes no time worth the seconds that optimising CLI11 adds to a build.
target_compile_options(tafl PRIVATE -O0)
