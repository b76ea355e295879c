find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CURL 7.85 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# The one file with Beast in it stands apart, so that no change to the game recompiles it.
add_library(tafl_transport STATIC http/transport.cpp)
target_include_directories(tafl_transport PRIVATE "${CMAKE_BINARY_DIR}/include/server")
target_link_libraries(tafl_transport PRIVATE Boost::headers Threads::Threads)
set_target_properties(tafl_transport PROPERTIES UNITY_BUILD OFF)
# Its time goes in system calls: more optimisation would only lengthen the build.
if(NOT TAFL_SANITIZE)
  target_compile_options(tafl_transport PRIVATE -O1)
endif()
# g++ warns that ThreadSanitizer ignores Asio's fences, which can only make it stricter.
if(TAFL_SANITIZE MATCHES thread AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(tafl_transport PRIVATE -Wno-tsan)
endif()

# LEMON's headers use parts of std::allocator that C++20 has dropped.
find_path(TAFL_LEMON_HEADERS lemon/matching.h REQUIRED)
add_library(tafl_matching STATIC tournaments/swiss/matching.cpp)
target_include_directories(tafl_matching PRIVATE "${CMAKE_BINARY_DIR}/include/server")
target_include_directories(tafl_matching SYSTEM PRIVATE "${TAFL_LEMON_HEADERS}")
target_compile_definitions(tafl_matching PRIVATE LEMON_ONLY_TEMPLATES)
set_target_properties(tafl_matching PROPERTIES CXX_STANDARD 17 UNITY_BUILD OFF)

tafl_library(server
  USES tafl::store tafl::variants
  PRIVATELY_USES tafl_matching tafl_transport Boost::url CURL::libcurl OpenSSL::Crypto PkgConfig::qrcodegen
                 PkgConfig::sodium PkgConfig::utf8proc Threads::Threads ZLIB::ZLIB
  EXCEPT http/transport.cpp tournaments/swiss/matching.cpp)

if(TAFL_WEB)
  tafl_embed(tafl_server NAME web_app DIRECTORY "${TAFL_WEB_DIR}"
             DEPENDS tafl_web "${TAFL_WEB_DIR}/index.html")
else()
  tafl_embed(tafl_server NAME web_app DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/no_app")
endif()
