# cmake/Web.cmake compiles this folder to WebAssembly. The native library exists so that the
# compiler and clang-tidy can check it, and that it uses only what it may.
tafl_library(wasm USES tafl::study tafl::tournament EXCEPT list_presets.cpp)
set_target_properties(tafl_wasm PROPERTIES EXCLUDE_FROM_ALL ON)

# The presets are TOML, which only native code reads, so the build hands them to the app as JSON.
# It cannot ask the program for them, because the program embeds the app.
add_executable(tafl_list_presets EXCLUDE_FROM_ALL list_presets.cpp)
target_link_libraries(tafl_list_presets PRIVATE tafl::variants)
