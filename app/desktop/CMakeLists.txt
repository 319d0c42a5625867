pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET imgui openal sdl2)

add_library(berm_desktop STATIC)
berm_sources(berm_desktop .)
# Its files are many and small, and most of the time goes on the headers that they share.
set_target_properties(berm_desktop PROPERTIES UNITY_BUILD ON)
target_link_libraries(berm_desktop PUBLIC berm_cli berm_render PkgConfig::DESKTOP)

find_path(BERM_FONT_FOLDER Inter-Regular.otf REQUIRED
  PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/inter)
set_source_files_properties(screens/overlay.cpp PROPERTIES
  COMPILE_DEFINITIONS BERM_FONT_FOLDER="${BERM_FONT_FOLDER}")
