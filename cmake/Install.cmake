# What `cmake --install` and CPack deliver, in two components: `program` and `library`.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")

# --- The library: tafl::tafl, with the one header <tafl/tafl.hpp>

list(TRANSFORM TAFL_PUBLIC_FOLDERS PREPEND tafl_ OUTPUT_VARIABLE public_libraries)
foreach(folder IN LISTS TAFL_PUBLIC_FOLDERS)
  # Position-independent, so that it can go into a shared library such as the Python module.
  set_target_properties(tafl_${folder} PROPERTIES EXPORT_NAME ${folder} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(tafl_${folder} PRIVATE -fno-semantic-interposition)
endforeach()

add_library(tafl_public INTERFACE)
add_library(tafl::tafl ALIAS tafl_public)
set_target_properties(tafl_public PROPERTIES EXPORT_NAME tafl)
target_compile_features(tafl_public INTERFACE cxx_std_20)
target_link_libraries(tafl_public INTERFACE ${public_libraries})
target_include_directories(tafl_public INTERFACE "$<BUILD_INTERFACE:${packaging}/include>"
                                                 "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

set(staged "${PROJECT_BINARY_DIR}/staged")
list(TRANSFORM TAFL_PUBLIC_FOLDERS REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.hpp" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${patterns})
add_custom_command(
  OUTPUT "${staged}/include/tafl/tafl.hpp"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DOUTPUT=${staged}/include/tafl"
          -P "${packaging}/stage_headers.cmake"
  DEPENDS ${headers} "${packaging}/include/tafl/tafl.hpp" "${packaging}/stage_headers.cmake"
  COMMENT "Gathering the public headers"
  VERBATIM)
add_custom_target(tafl_public_headers ALL DEPENDS "${staged}/include/tafl/tafl.hpp")

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tafl")
write_basic_package_version_file("${staged}/taflConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
install(TARGETS tafl_public ${public_libraries} EXPORT taflTargets COMPONENT library)
install(EXPORT taflTargets NAMESPACE tafl:: DESTINATION "${package_folder}" COMPONENT library)
install(FILES "${packaging}/taflConfig.cmake" "${staged}/taflConfigVersion.cmake"
        DESTINATION "${package_folder}" COMPONENT library)
install(DIRECTORY "${staged}/include/" TYPE INCLUDE COMPONENT library)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/libtafl-dev" RENAME copyright COMPONENT library)

if(TAFL_LIBRARIES_ONLY)
  return()
endif()

# --- The program, which has the browser app, the named games and the nets inside it

file(GLOB manual_sources CONFIGURE_DEPENDS "${packaging}/manual/*.cpp")
add_executable(tafl_write_manual ${manual_sources})
target_link_libraries(tafl_write_manual PRIVATE tafl::cli)
target_compile_options(tafl_write_manual PRIVATE -O0)
add_custom_command(
  OUTPUT "${staged}/tafl.6" "${staged}/tafl.bash" "${staged}/_tafl" "${staged}/tafl.fish"
  COMMAND tafl_write_manual "${staged}"
  DEPENDS tafl_write_manual
  COMMENT "Writing the manual page and the shell completions"
  VERBATIM)
add_custom_target(tafl_manual ALL DEPENDS "${staged}/tafl.6")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(share "${CMAKE_INSTALL_DATADIR}")
install(TARGETS tafl)
install(FILES "${staged}/tafl.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES "${staged}/tafl.bash" DESTINATION "${share}/bash-completion/completions" RENAME tafl)
install(FILES "${staged}/_tafl" DESTINATION "${share}/zsh/site-functions")
install(FILES "${staged}/tafl.fish" DESTINATION "${share}/fish/vendor_completions.d")
install(FILES "${packaging}/tafl.desktop" DESTINATION "${share}/applications")
install(FILES web/public/icon.svg DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME tafl.svg)
install(FILES "${packaging}/tafl.service" "${packaging}/opentafl/tafl.ini"
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs/ TYPE DOC)

# --- The Debian packages, made by `cpack` in the build folder

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_CONTACT "The tafl authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${packaging}/debian_layout.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME tafl)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Play the Viking board game in a browser or a terminal, or serve it to a club.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtafl-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libexpected-dev, libfmt-dev, libtomlplusplus-dev, nlohmann-json3-dev")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The rules, the notation and the engine as a static C++20 library.")
include(CPack)
