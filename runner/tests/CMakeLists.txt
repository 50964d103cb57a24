# The runner's own tests. All carry the label "runner", which sets them apart from the cases.
# The system's interpreter comes first, since it is the one that sees packaged modules.
find_program(CLCONFORM_PYTHON python3 HINTS /usr/bin)
if(NOT CLCONFORM_PYTHON)
  message(STATUS "No python3: the runner's own tests are left out")
  return()
endif()

file(GLOB unit_sources CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS unit_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE clconform-core)
  add_test(NAME unit.${name} COMMAND ${name})
  set_tests_properties(unit.${name} PROPERTIES LABELS "runner;unit")
endforeach()

file(GLOB e2e_sources CONFIGURE_DEPENDS e2e/test_*.py)
foreach(source IN LISTS e2e_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_test(NAME e2e.${name} COMMAND "${CLCONFORM_PYTHON}" -B -m unittest ${name}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/e2e")
  set_tests_properties(e2e.${name} PROPERTIES
                       LABELS "runner;e2e" ENVIRONMENT "CLCONFORM_BUILD=${PROJECT_BINARY_DIR}")
endforeach()

add_subdirectory(layer)
add_subdirectory(fuzz)
