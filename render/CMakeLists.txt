find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
find_package(OpenSceneGraph 3.6 REQUIRED osgUtil)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

add_library(berm_render STATIC)
berm_sources(berm_render .)
target_include_directories(berm_render SYSTEM PUBLIC ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(berm_render PUBLIC berm_frame ${OPENSCENEGRAPH_LIBRARIES} OpenGL::OpenGL
                      PRIVATE fmt::fmt OpenGL::EGL PkgConfig::STB)
