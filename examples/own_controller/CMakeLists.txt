cmake_minimum_required(VERSION 3.22)
project(own_controller LANGUAGES CXX)

# From a git repository if one is named, or else as installed.
if(BERM_URL)
  include(FetchContent)
  FetchContent_Declare(berm GIT_REPOSITORY ${BERM_URL} GIT_TAG ${BERM_TAG})
  FetchContent_MakeAvailable(berm)
elseif(NOT TARGET berm::berm)
  find_package(berm REQUIRED)
endif()
add_executable(own_controller main.cpp)
target_link_libraries(own_controller PRIVATE berm::berm)
