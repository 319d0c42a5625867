pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET imgui openal sdl2)

add_library(berm_desktop STATIC)
berm_sources(berm_desktop .)
target_link_libraries(berm_desktop PUBLIC berm_cli berm_render PkgConfig::DESKTOP)
