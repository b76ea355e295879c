# Benchmarks are built only when named, as in `ninja server_load`.

foreach(benchmark IN ITEMS server_load long_games swiss_pairing)
  add_executable(${benchmark} EXCLUDE_FROM_ALL ${benchmark}.cpp)
  target_link_libraries(${benchmark} PRIVATE tafl::server test_support)
  add_dependencies(${benchmark} tafl)
endforeach()
target_sources(server_load PRIVATE server/load.cpp server/stock.cpp)
