# clconform_add_cases(DIR [PREFIX text] [OPTIONS option...])
#
# Gives CTest one test for each case under DIR. Cases are listed every time ctest starts, so a new
# directory needs no reconfiguring. OPTIONS go to every `clconform run`.
#
# This is a macro only because enable_testing() does nothing from inside a function.
macro(clconform_add_cases)
  enable_testing()
  _clconform_add_cases(${ARGV})
endmacro()

function(_clconform_add_cases directory)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX" "OPTIONS")
  get_filename_component(directory "${directory}" ABSOLUTE)
  string(MD5 id "${directory} ${arg_PREFIX}")
  set(script "${CMAKE_CURRENT_BINARY_DIR}/clconform-cases-${id}")
  file(GENERATE OUTPUT "${script}-$<CONFIG>.cmake" CONTENT
"set(clconform_program [====[$<TARGET_FILE:clconform::clconform>]====])
set(clconform_directory [====[${directory}]====])
set(clconform_prefix [====[${arg_PREFIX}]====])
set(clconform_options [====[${arg_OPTIONS}]====])
include([====[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ClconformDiscover.cmake]====])
")
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(config "${CMAKE_BUILD_TYPE}")
  if(multi_config)
    set(config "\${CTEST_CONFIGURATION_TYPE}")
  endif()
  file(WRITE "${script}.cmake" "include(\"clconform-cases-${id}-${config}.cmake\")\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "clconform-cases-${id}.cmake")
endfunction()
