find_package(fmt REQUIRED)
find_package(GDAL REQUIRED)
find_package(GTest REQUIRED)
find_package(hwy REQUIRED)
find_package(pugixml REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
include(GoogleTest)

# One test program from the sources in a folder.
function(berm_tests folder)
  string(MAKE_C_IDENTIFIER "${folder}_tests" target)
  add_executable(${target})
  berm_sources(${target} ${folder})
  target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock_main)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST
                       PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

# Runs the program as a user would, and reads what it writes.
add_library(berm_test_support STATIC)
berm_sources(berm_test_support support)
add_dependencies(berm_test_support berm)
target_include_directories(berm_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(berm_test_support PUBLIC fmt::fmt GTest::gmock PRIVATE GDAL::GDAL)
target_compile_definitions(berm_test_support PUBLIC
  BERM_BUILD="${PROJECT_BINARY_DIR}" BERM_CMAKE="${CMAKE_COMMAND}"
  BERM_PROGRAM="$<TARGET_FILE:berm>" BERM_SOURCE="${PROJECT_SOURCE_DIR}")

berm_tests(vehicles berm_scenarios)
# The soil's experiments: the tests sample them, and scripts/validate runs them in full.
add_library(berm_experiments STATIC)
berm_sources(berm_experiments experiments)
target_link_libraries(berm_experiments PUBLIC berm_scenarios fmt::fmt)
add_executable(validation EXCLUDE_FROM_ALL)
berm_sources(validation validation)
target_link_libraries(validation PRIVATE berm_experiments pugixml::pugixml)

berm_tests(laboratory berm_experiments)
berm_tests(sim berm_sim hwy::hwy rapidcheck)
berm_tests(scenarios/files berm_scenarios berm_test_support PkgConfig::STB)
berm_tests(scenarios/records berm_scenarios berm_test_support rapidcheck)
berm_tests(hostile berm_scenarios berm_test_support SQLiteCpp)
berm_tests(scenarios/script berm_scenarios)
set_target_properties(vehicles_tests scenarios_script_tests PROPERTIES UNITY_BUILD ON)
berm_tests(scenarios/recording berm_scenarios berm_test_support rapidcheck)
berm_tests(training berm_scenarios berm_test_support rapidcheck)
berm_tests(released berm_scenarios berm_test_support)
berm_tests(end_to_end berm_test_support SQLiteCpp)
if(EXISTS ${PROJECT_SOURCE_DIR}/../shared/sites)
  berm_tests(shared_sites berm_test_support)
endif()

if(BERM_GRAPHICS)
  berm_tests(app/desktop berm_desktop berm_test_support rapidcheck)
  pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
  berm_tests(app/pictures berm_test_support PkgConfig::STB)
  berm_tests(render/pictures berm_render berm_scenarios rapidcheck)
  berm_tests(render/sky berm_render berm_scenarios)
  set_target_properties(app_desktop_tests render_pictures_tests render_sky_tests
                        PROPERTIES UNITY_BUILD ON)
endif()
