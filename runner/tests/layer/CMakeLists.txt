# An OpenCL layer that makes a sound driver misbehave on request. See rules.h and e2e/faults.py.
pkg_check_modules(FAULT_LAYER_GLIB REQUIRED IMPORTED_TARGET glib-2.0)

add_library(fault-layer MODULE layer.c mischief.c rules.c stale_cache.c)
target_compile_definitions(fault-layer PRIVATE _GNU_SOURCE CL_TARGET_OPENCL_VERSION=300)
target_include_directories(fault-layer SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
target_link_libraries(fault-layer PRIVATE PkgConfig::FAULT_LAYER_GLIB)
set_target_properties(fault-layer PROPERTIES
                      C_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
