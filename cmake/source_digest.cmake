# A checkpoint is the solver's own memory, and any edit may change how that is laid out or what it
# means. So each build knows a digest of the simulator's sources, and loads only checkpoints that
# bear the same. The window, the renderer and the tests hold no such state.
#
# Included, this defines berm_source_digest(). Run with -P, it writes OUTPUT from the tree at ROOT.

function(berm_simulator_sources root result)
  file(GLOB parts RELATIVE ${root} ${root}/*/CMakeLists.txt)
  list(TRANSFORM parts REPLACE "/CMakeLists.txt$" "")
  list(REMOVE_ITEM parts app render tests)
  set(sources)
  foreach(part IN LISTS parts)
    file(GLOB_RECURSE found RELATIVE ${root} ${ARGN} ${root}/${part}/*.h ${root}/${part}/*.cpp)
    list(APPEND sources ${found})
  endforeach()
  list(SORT sources)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Gives a target the definition of berm::source_digest.
function(berm_source_digest target)
  berm_simulator_sources(${PROJECT_SOURCE_DIR} sources CONFIGURE_DEPENDS)
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${output}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${sources} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  berm_simulator_sources(${ROOT} sources)
  set(digests "")
  foreach(source IN LISTS sources)
    file(SHA256 ${ROOT}/${source} digest)
    string(APPEND digests ${digest})
  endforeach()
  string(SHA256 digest "${digests}")
  string(SUBSTRING ${digest} 0 16 digest)
  file(WRITE ${OUTPUT} "namespace berm {\nextern const char* const source_digest = \"${digest}\";\n}\n")
endif()
