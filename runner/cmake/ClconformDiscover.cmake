# Run by ctest as it starts, with the clconform_* variables that clconform_add_cases sets.

function(_clconform_add_case name path labels cost)
  add_test("${clconform_prefix}${name}" "${clconform_program}" run --keep-warm --jobs 1
           --skip-code 77 ${clconform_options} -- "${path}")
  set_tests_properties("${clconform_prefix}${name}" PROPERTIES
                       SKIP_RETURN_CODE 77 LABELS "${labels}" COST ${cost})
endfunction()

execute_process(COMMAND "${clconform_program}" list --ctest -- "${clconform_directory}"
                RESULT_VARIABLE clconform_status OUTPUT_VARIABLE clconform_cases ERROR_QUIET)
if(clconform_status EQUAL 0)
  cmake_language(EVAL CODE "${clconform_cases}")
else()
  # No cases must never look like a pass: this test fails, and shows why.
  add_test("${clconform_prefix}clconform-discovery" "${clconform_program}" list --
           "${clconform_directory}")
endif()
