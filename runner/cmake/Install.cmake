# What `cmake --install` and CPack carry. A project that builds clconform as a part installs none of it.
if(NOT CLCONFORM_TOP_LEVEL)
  return()
endif()
include(CMakePackageConfigHelpers)

set(data "${CMAKE_INSTALL_DATADIR}/clconform")
set(package "${CMAKE_INSTALL_DATADIR}/cmake/clconform")
set(root "${PROJECT_SOURCE_DIR}")

install(TARGETS clconform EXPORT clconform RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}"
        COMPONENT program)
install(DIRECTORY "${root}/cases" "${root}/fixtures" "${root}/expected" "${root}/schema"
        DESTINATION "${data}")
install(PROGRAMS "${root}/scripts/submit-slurm" DESTINATION "${data}")
install(DIRECTORY "${root}/docs" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES "${root}/README.md" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES "${root}/packaging/clconform.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${root}/packaging/completion.bash" RENAME clconform
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")

write_basic_package_version_file(clconformConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(EXPORT clconform NAMESPACE clconform:: FILE clconformTargets.cmake DESTINATION "${package}"
        COMPONENT program)
install(FILES cmake/clconformConfig.cmake cmake/ClconformAddCases.cmake cmake/ClconformDiscover.cmake
              "${CMAKE_CURRENT_BINARY_DIR}/clconformConfigVersion.cmake"
        DESTINATION "${package}" COMPONENT program)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "clconform")
set(CPACK_PACKAGE_CONTACT "The clconform maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Builds and runs OpenCL kernels on every device and compares their output with goldens.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")
include(CPack)
