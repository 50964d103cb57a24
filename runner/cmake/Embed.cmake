# clconform_embed(TARGET FILE SYMBOL): compiles a text file into TARGET as `const char SYMBOL[]`.
# The same file, run as a script, does the conversion at build time.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${input}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  file(WRITE "${output}" "const char ${symbol}[] = {${bytes}0};\n")
  return()
endif()

function(clconform_embed target file symbol)
  get_filename_component(input "${file}" ABSOLUTE)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c")
  add_custom_command(OUTPUT "${output}" DEPENDS "${input}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-Dinput=${input}" "-Doutput=${output}" "-Dsymbol=${symbol}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  target_sources(${target} PRIVATE "${output}")
endfunction()
