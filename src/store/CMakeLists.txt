find_package(SQLiteCpp REQUIRED)
tafl_library(store USES tafl::tournament SQLiteCpp)
