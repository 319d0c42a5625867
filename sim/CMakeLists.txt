# No one version or range that find_package is given suits both Eigen 3.4.0 and Eigen 5.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
  message(FATAL_ERROR "Berm needs Eigen 3.4 or later, and found ${Eigen3_VERSION}")
endif()
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet-float64)
pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)

# What a picture needs to know of the simulation, without the solver.
add_library(berm_frame STATIC)
berm_sources(berm_frame core frame)
target_include_directories(berm_frame PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(berm_frame PUBLIC cxx_std_20)
target_link_libraries(berm_frame PUBLIC Eigen3::Eigen PRIVATE PkgConfig::SLEEF)

add_library(berm_sim STATIC)
berm_sources(berm_sim bodies contact exchange grains ground laboratory objects props tools world)
target_link_libraries(berm_sim PUBLIC berm_frame PRIVATE PkgConfig::BULLET hwy::hwy TBB::tbb)
