add_library(berm_vehicles STATIC)
berm_sources(berm_vehicles .)
target_link_libraries(berm_vehicles PUBLIC berm_sim)
