cmake_minimum_required(VERSION 3.18...4.0)
project(clconform VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "OpenCL kernel conformance test runner")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" CLCONFORM_TOP_LEVEL)
option(CLCONFORM_TESTS "Build the runner's own tests" ${CLCONFORM_TOP_LEVEL})
option(CLCONFORM_STATIC "Link everything but libc and the ICD loader statically" OFF)
option(CLCONFORM_STRICT "Treat warnings as errors" OFF)
option(CLCONFORM_SANITIZE "Build with ASan and UBSan" OFF)

if(CLCONFORM_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(CLCONFORM_STRICT)
  add_compile_options(-Wall -Wextra -Werror)
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
if(CLCONFORM_TOP_LEVEL)
  enable_testing()
endif()

add_subdirectory(runner)

if(CLCONFORM_TESTS)
  add_subdirectory(runner/tests)
  pkg_check_modules(CLCONFORM_MPFR QUIET mpfr>=4.2)
  if(CLCONFORM_MPFR_FOUND)
    add_subdirectory(tools/goldens)
    add_test(NAME suite.goldens_are_current
             COMMAND clconform-goldens --check "${PROJECT_SOURCE_DIR}")
    set_tests_properties(suite.goldens_are_current PROPERTIES LABELS runner)
  endif()
  add_test(NAME suite.builtins_are_covered
           COMMAND "${PROJECT_SOURCE_DIR}/tools/goldens/check-builtins" "${PROJECT_SOURCE_DIR}")
  set_tests_properties(suite.builtins_are_covered PROPERTIES LABELS runner)
endif()
if(CLCONFORM_TOP_LEVEL)
  clconform_add_cases(cases)
endif()
