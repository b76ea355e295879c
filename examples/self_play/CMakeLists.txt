cmake_minimum_required(VERSION 3.22)
project(self_play LANGUAGES CXX)

find_package(tafl 1 REQUIRED)

add_executable(self_play main.cpp)
target_link_libraries(self_play PRIVATE tafl::tafl)
