find_package(fmt REQUIRED)
find_package(GDAL REQUIRED)
find_package(GTest REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tomlplusplus REQUIRED)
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

berm_tests(vehicles berm_training)
berm_tests(solids berm_training fmt::fmt)
# The soil's experiments: the tests sample them, and scripts/validate runs them in full.
add_library(berm_experiments STATIC)
berm_sources(berm_experiments experiments)
target_link_libraries(berm_experiments PUBLIC berm_training fmt::fmt)
add_executable(validation EXCLUDE_FROM_ALL)
berm_sources(validation validation)
target_link_libraries(validation PRIVATE
  berm_experiments nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus)
target_compile_definitions(validation PRIVATE
  BERM_PEER_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/validation/peer"
  BERM_MEASURED="${PROJECT_SOURCE_DIR}/../shared/measured")

berm_tests(laboratory berm_experiments)
berm_tests(sim berm_sim hwy::hwy rapidcheck)
berm_tests(scenarios/files berm_training berm_test_support PkgConfig::STB)
berm_tests(scenarios/records berm_training berm_test_support rapidcheck)
add_library(skewed_libm MODULE skewed_libm/skewed_libm.cpp)
target_compile_options(skewed_libm PRIVATE -fno-builtin -fno-sanitize=all)
target_link_options(skewed_libm PRIVATE -fno-sanitize=all)
berm_tests(determinism berm_test_support)
add_dependencies(determinism_tests skewed_libm)
set(libraries berm_frame berm_sim berm_io berm_vehicles berm_scenarios berm_training)
list(TRANSFORM libraries REPLACE ".+" "\"$<TARGET_FILE:\\0>\"")
list(JOIN libraries "," libraries)
target_compile_definitions(determinism_tests PRIVATE
  BERM_LIBRARIES=${libraries} BERM_SKEWED_LIBM="$<TARGET_FILE:skewed_libm>")
berm_tests(hostile berm_training berm_test_support SQLiteCpp)
berm_tests(scenarios/script berm_training)
set_target_properties(vehicles_tests scenarios_script_tests PROPERTIES UNITY_BUILD ON)
berm_tests(scenarios/crew berm_training berm_test_support)
berm_tests(scenarios/recording berm_training berm_test_support rapidcheck)
berm_tests(training berm_training berm_test_support rapidcheck)
berm_tests(released berm_training berm_test_support)
add_library(share_without_modes MODULE mocks/share_without_modes.cpp)
# It is preloaded into the shell too, which no sanitizer knows of.
target_compile_options(share_without_modes PRIVATE -fno-sanitize=all)
target_link_options(share_without_modes PRIVATE -fno-sanitize=all)
berm_tests(files berm_training berm_test_support)
add_dependencies(files_tests share_without_modes)
target_compile_definitions(files_tests PRIVATE
  BERM_SHARE_WITHOUT_MODES="$<TARGET_FILE:share_without_modes>")
berm_tests(end_to_end berm_test_support SQLiteCpp)
if(EXISTS ${PROJECT_SOURCE_DIR}/../shared/sites)
  berm_tests(shared_sites berm_test_support)
endif()

if(BERM_GRAPHICS)
  berm_tests(app/desktop berm_desktop berm_test_support rapidcheck)
  pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
  berm_tests(app/pictures berm_test_support PkgConfig::STB)
  berm_tests(render/pictures berm_render berm_training rapidcheck)
  berm_tests(render/sky berm_render berm_training)
  set_target_properties(app_desktop_tests render_pictures_tests render_sky_tests
                        PROPERTIES UNITY_BUILD ON)
endif()
