find_package(cereal REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(berm_vehicles STATIC)
berm_sources(berm_vehicles .)
target_link_libraries(berm_vehicles PUBLIC berm_io berm_sim PRIVATE fmt::fmt)
