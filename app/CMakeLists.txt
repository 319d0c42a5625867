find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(berm_cli STATIC)
berm_sources(berm_cli cli)
target_link_libraries(berm_cli
  PUBLIC berm_training CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

add_executable(berm main.cpp)
target_link_libraries(berm PRIVATE berm_cli)
target_compile_definitions(berm PRIVATE
  BERM_GRAPHICS=$<BOOL:${BERM_GRAPHICS}> BERM_VERSION="${PROJECT_VERSION}")
set_target_properties(berm PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(BERM_GRAPHICS)
  add_subdirectory(desktop)
  add_subdirectory(pictures)
  target_link_libraries(berm PRIVATE berm_pictures)
endif()
