# How every folder of src/ and tests/ becomes a target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ${TAFL_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
# Designated initialisers leave out the fields that keep their defaults.
add_compile_options(-Wno-missing-field-initializers)
if(TAFL_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

if(TAFL_SANITIZE)
  add_compile_options(-fsanitize=${TAFL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TAFL_SANITIZE})
  add_compile_definitions(TAFL_SANITIZED)
  # Instrumenting the templates that every unit repeats is most of the work, so a folder is one unit.
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

# tafl_library(NAME USES targets...) makes tafl_NAME from every source in and below this folder.
# A folder sees the headers of the folders that it uses and no others, so a wrong dependency
# fails to compile.
function(tafl_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATELY_USES;EXCEPT")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  if(arg_EXCEPT)
    list(REMOVE_ITEM sources ${arg_EXCEPT})
  endif()
  add_library(tafl_${name} STATIC ${sources})
  add_library(tafl::${name} ALIAS tafl_${name})
  # A sanitized build is quickest unoptimised, but for the folders in which the tests spend their time.
  if(TAFL_SANITIZE MATCHES "address" AND name MATCHES "^(rules|eval|search)$")
    target_compile_options(tafl_${name} PRIVATE -O1)
  endif()

  set(view "${CMAKE_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${view}")
  file(RELATIVE_PATH folder_from_view "${view}" "${CMAKE_CURRENT_SOURCE_DIR}")
  file(CREATE_LINK "${folder_from_view}" "${view}/${name}" SYMBOLIC)
  target_include_directories(tafl_${name} PUBLIC "$<BUILD_INTERFACE:${view}>")
  target_link_libraries(tafl_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATELY_USES})
endfunction()
