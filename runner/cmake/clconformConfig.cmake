include("${CMAKE_CURRENT_LIST_DIR}/clconformTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ClconformAddCases.cmake")
