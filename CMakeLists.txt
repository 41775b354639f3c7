cmake_minimum_required(VERSION 3.25)
project(payjump VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Tournament equity (ICM) from a final table to a million players")

option(PAYJUMP_BUILD_TESTS "Build the tests" OFF)
option(PAYJUMP_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(PAYJUMP_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(cmake/modules.cmake)

# Each layer includes only those before it.
foreach(layer IN ITEMS core approx montecarlo engine analysis io validation cli bindings bench)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()
