cmake_minimum_required(VERSION 3.22)
project(own_controller LANGUAGES CXX)

if(NOT TARGET berm::berm)
  find_package(berm REQUIRED)
endif()
add_executable(own_controller main.cpp)
target_link_libraries(own_controller PRIVATE berm::berm)
