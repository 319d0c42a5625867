cmake_minimum_required(VERSION 3.22)
project(berm VERSION 0.1.0 DESCRIPTION "An open earthmoving training simulator" LANGUAGES CXX)

option(BERM_GRAPHICS "Build the window, pictures and sound" ${PROJECT_IS_TOP_LEVEL})
option(BERM_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BERM_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
elseif(NOT CMAKE_BUILD_TYPE)
  # Within a project that has chosen none. Unoptimised, the solver is far too slow to use.
  add_compile_options(-O2 -DNDEBUG)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, so contraction would tie results to the processor.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wpedantic
                    $<$<BOOL:${BERM_WERROR}>:-Werror>)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# Gives a target every source file under the folders named. A unity build makes a batch of each
# folder, less the files that Highway compiles once for each instruction set.
function(berm_sources target)
  set(patterns ${ARGN})
  list(TRANSFORM patterns APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} dispatched REGEX "hwy/foreach_target.h")
    if(NOT dispatched)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${folder} batch)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
    endif()
  endforeach()
endfunction()

add_subdirectory(sim)
add_subdirectory(io)
add_subdirectory(vehicles)
add_subdirectory(scenarios)
add_subdirectory(training)
if(BERM_GRAPHICS)
  add_subdirectory(render)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(app)
  include(cmake/install.cmake)
  include(cmake/package.cmake)
else()
  add_subdirectory(app EXCLUDE_FROM_ALL)
  # Whatever the other project's flags, code in the headers must lay out and round as ours does.
  target_compile_definitions(berm_frame PUBLIC EIGEN_MAX_ALIGN_BYTES=16)
  target_compile_options(berm_frame INTERFACE -ffp-contract=off)
endif()

if(BERM_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples/own_controller EXCLUDE_FROM_ALL) # So that lint knows it.
endif()
