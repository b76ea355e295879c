# Benchmarks are built only when named, as in `ninja server_load`.

add_executable(server_load EXCLUDE_FROM_ALL server_load.cpp)
target_link_libraries(server_load PRIVATE tafl::server test_support)
add_dependencies(server_load tafl)
