cmake_minimum_required(VERSION 3.25)
project(my_fxsmith LANGUAGES CXX)

find_package(fxsmith REQUIRED)
add_executable(my_fxsmith my_fxsmith.cpp)
target_link_libraries(my_fxsmith PRIVATE fxsmith::cli)
