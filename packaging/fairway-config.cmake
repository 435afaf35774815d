include(${CMAKE_CURRENT_LIST_DIR}/core_libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/fairway-targets.cmake)
