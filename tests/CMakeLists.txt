find_package(GTest REQUIRED)
include(GoogleTest)

# One test program from the sources in a folder.
function(berm_tests folder)
  string(MAKE_C_IDENTIFIER "${folder}_tests" target)
  add_executable(${target})
  berm_sources(${target} ${folder})
  target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock_main)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST)
endfunction()

berm_tests(sim berm_sim)
berm_tests(scenarios/files berm_scenarios)

if(BERM_GRAPHICS)
  berm_tests(app/desktop berm_desktop rapidcheck)
  berm_tests(render/sky berm_render berm_scenarios)
  set_target_properties(app_desktop_tests render_sky_tests PROPERTIES UNITY_BUILD ON)
endif()
