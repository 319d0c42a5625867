find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet-float64)

# What a picture needs to know of the simulation, without the solver.
add_library(berm_frame STATIC)
berm_sources(berm_frame core frame)
target_include_directories(berm_frame PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(berm_frame PUBLIC cxx_std_20)
target_link_libraries(berm_frame PUBLIC Eigen3::Eigen)

add_library(berm_sim STATIC loose_soil.cpp world.cpp)
berm_sources(berm_sim bodies exchange grains ground laboratory objects tools)
target_link_libraries(berm_sim PUBLIC berm_frame PRIVATE PkgConfig::BULLET hwy::hwy TBB::tbb)
