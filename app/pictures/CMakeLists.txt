add_library(berm_pictures STATIC)
berm_sources(berm_pictures .)
target_link_libraries(berm_pictures PUBLIC berm_cli berm_desktop berm_render)
