find_package(cereal REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(GDAL REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

add_library(berm_scenarios STATIC)
berm_sources(berm_scenarios .)
include(${PROJECT_SOURCE_DIR}/cmake/source_digest.cmake)
berm_source_digest(berm_scenarios)
target_link_libraries(berm_scenarios
  PUBLIC berm_vehicles
  PRIVATE fmt::fmt GDAL::GDAL pugixml::pugixml SQLite::SQLite3 SQLiteCpp tomlplusplus::tomlplusplus
          PkgConfig::STB PkgConfig::UTF8PROC PkgConfig::XXHASH PkgConfig::ZSTD ${CSV_LIBRARY})
set_source_files_properties(simulation/simulation.cpp PROPERTIES
  COMPILE_DEFINITIONS BERM_VERSION="${PROJECT_VERSION}")
