find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

# The strict reader that every format shares, and safe reading and writing of files.
add_library(berm_io STATIC)
berm_sources(berm_io .)
target_link_libraries(berm_io PUBLIC berm_frame PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
set_source_files_properties(built_in_data.cpp PROPERTIES
  COMPILE_DEFINITIONS BERM_DATA_FOLDER="${PROJECT_SOURCE_DIR}/data")
