find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

add_library(berm_training STATIC)
add_library(berm::berm ALIAS berm_training)
berm_sources(berm_training .)
target_include_directories(berm_training INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(berm_training
  PUBLIC berm_scenarios
  PRIVATE fmt::fmt pugixml::pugixml PkgConfig::STB PkgConfig::UTF8PROC PkgConfig::XXHASH)
