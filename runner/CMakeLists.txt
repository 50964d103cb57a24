find_package(OpenCL REQUIRED)
pkg_check_modules(CLCONFORM_DEPS REQUIRED IMPORTED_TARGET glib-2.0>=2.68 yaml-0.1 jansson>=2.11)

set(folders base values plan compare source suite results known protocol worker supervise
            scaffold record repro report cli)
list(TRANSFORM folders APPEND "/*.c" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})

file(RELATIVE_PATH suite_from_bin "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/clconform")

add_library(clconform-core STATIC ${sources})
target_include_directories(clconform-core PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(clconform-core PUBLIC
  _GNU_SOURCE
  GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68
  GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68
  CL_TARGET_OPENCL_VERSION=300
  CL_USE_DEPRECATED_OPENCL_1_2_APIS
  CLCONFORM_VERSION="${PROJECT_VERSION}"
  CLCONFORM_SUITE_FROM_BIN="${suite_from_bin}")
# Generated data must be the same on every host, with or without fused multiply-add.
target_compile_options(clconform-core PRIVATE -ffp-contract=off)
target_link_libraries(clconform-core PUBLIC OpenCL::OpenCL)

include(cmake/Embed.cmake)
clconform_embed(clconform-core report/page/page.html page_html)
clconform_embed(clconform-core report/page/page.css page_css)
foreach(part preamble process device programs values memory compare printf launch main)
  clconform_embed(clconform-core repro/templates/${part}.inc template_${part})
endforeach()
foreach(part matrix details accuracy main)
  clconform_embed(clconform-core report/page/${part}.js page_${part}_js)
endforeach()

if(CLCONFORM_STATIC)
  set(archives ${CLCONFORM_DEPS_STATIC_LIBRARIES})
  list(REMOVE_ITEM archives m pthread)
  target_include_directories(clconform-core SYSTEM PUBLIC ${CLCONFORM_DEPS_INCLUDE_DIRS})
  target_link_directories(clconform-core PUBLIC ${CLCONFORM_DEPS_STATIC_LIBRARY_DIRS})
  # Drivers must not bind to our copies of these libraries.
  target_link_libraries(clconform-core PUBLIC
    -Wl,--exclude-libs,ALL -Wl,-Bstatic ${archives} -Wl,-Bdynamic -pthread)
else()
  target_link_libraries(clconform-core PUBLIC PkgConfig::CLCONFORM_DEPS)
endif()
target_link_libraries(clconform-core PUBLIC m ${CMAKE_DL_LIBS})

if(CLCONFORM_SANITIZE)
  set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(clconform-core PUBLIC ${sanitize})
  target_link_options(clconform-core PUBLIC ${sanitize})
endif()

add_executable(clconform main.c)
add_executable(clconform::clconform ALIAS clconform)
target_link_libraries(clconform PRIVATE clconform-core)
set_target_properties(clconform PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(cmake/ClconformAddCases.cmake)
include(cmake/Install.cmake)
