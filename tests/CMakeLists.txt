find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC tafl::notation GTest::gmock rapidcheck)
target_compile_definitions(test_support PRIVATE TAFL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                TAFL_PROGRAM="$<TARGET_FILE:tafl>")

# tests/FOLDER becomes the program FOLDER_tests, which may use src/FOLDER and the presets.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(folder IN LISTS folders)
  if(NOT TARGET tafl_${folder})
    continue()
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE tafl_${folder} $<TARGET_NAME_IF_EXISTS:tafl_variants>
                                                nlohmann_json::nlohmann_json test_support GTest::gtest_main)
  # Optimising the other tests takes far longer than it saves.
  if(NOT folder MATCHES "^(rules|eval|search)$")
    target_compile_options(${folder}_tests PRIVATE -O0)
  endif()
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1066" TIMEOUT 600)
endforeach()

if(TARGET cli_tests)
  add_dependencies(cli_tests tafl)
endif()

add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake")

add_subdirectory(neon)
