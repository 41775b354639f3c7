cmake_minimum_required(VERSION 3.25)
project(payjump VERSION 1.0.0 LANGUAGES NONE
        DESCRIPTION "Tournament equity (ICM) from a final table to a million players")

option(PAYJUMP_BUILD_TESTS "Build the tests" OFF)
option(PAYJUMP_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(PAYJUMP_BUILD_PYTHON "Build the Python package; needs nanobind" OFF)
option(PAYJUMP_BUILD_FUZZERS "Build the fuzz targets; needs Clang" OFF)
option(PAYJUMP_SANITIZE "Use the address and undefined-behaviour sanitizers; needs Clang" OFF)
option(PAYJUMP_FIND_RACES "With PAYJUMP_SANITIZE, use the thread sanitizer instead" OFF)
option(PAYJUMP_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(cmake/requirements.cmake)
include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/modules.cmake)

# Each layer includes only those before it.
set(layers core approx montecarlo cards engine analysis solver io validation cli bindings bench)
if(PAYJUMP_BUILD_TESTS)
  list(APPEND layers examples docs)
endif()
foreach(layer IN LISTS layers ITEMS packaging)
  add_subdirectory(${layer})
endforeach()
