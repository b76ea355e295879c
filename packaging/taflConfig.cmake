# find_package(tafl) gives the target tafl::tafl.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(nlohmann_json)
find_dependency(Threads)
find_dependency(tl-expected)
find_dependency(tomlplusplus)
include("${CMAKE_CURRENT_LIST_DIR}/taflTargets.cmake")
