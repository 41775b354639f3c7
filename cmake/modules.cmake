# How one directory becomes a library and its tests.

if(PAYJUMP_BUILD_TESTS)
  enable_testing()
endif()

# Compiles a target with the standard headers precompiled: parsing them for each source would take
# a fifth of GCC's time. They impose their own -O option, which may be empty, so each has a set.
function(payjump_precompile target level)
  set(headers standard_headers${level})
  target_compile_options(${target} PRIVATE ${level})
  if(NOT CMAKE_UNITY_BUILD OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${headers} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${headers} PRIVATE payjump_settings)
    target_compile_options(${headers} PRIVATE ${level})
    target_precompile_headers(${headers} PRIVATE
      <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex>
      <numeric> <optional> <random> <ranges> <set> <span> <sstream> <string> <variant> <vector>)
    if(NOT level AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
      target_precompile_headers(${headers} PRIVATE <immintrin.h>)
    endif()
  endif()
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# payjump_module(NAME [QUICK -On] [LINK ...] [TEST_LINK ...] [HEAVY_TESTS ...] [EXCLUDE PATTERN])
#
# Builds the sources in and below this directory as the static library payjump_NAME, and those named
# *_test.cpp as the program NAME_test. EXCLUDE is a pattern of paths to leave out. Highway compiles
# a *_kernels.cpp once for each vector target. HEAVY_TESTS have long loops of their own. A
# *_posix.cpp or *_windows.cpp is for that system alone. QUICK is for PAYJUMP_QUICK_BUILD, in a
# module that does little arithmetic.
function(payjump_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE;QUICK" "LINK;TEST_LINK;HEAVY_TESTS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix(_test)?\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  set(tests ${sources})
  set(apart ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER apart INCLUDE REGEX "_(kernels(_test)?|windows)\\.cpp$")  # windows.h has many macros
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  add_library(payjump_${name} STATIC ${sources})
  target_link_libraries(payjump_${name} PUBLIC payjump_settings ${arg_LINK})
  if(NOT PAYJUMP_QUICK_BUILD)
    set(arg_QUICK "")
  endif()
  payjump_precompile(payjump_${name} "${arg_QUICK}")

  if(PAYJUMP_BUILD_TESTS AND tests)
    add_executable(${name}_test ${tests})
    target_link_libraries(${name}_test PRIVATE
      payjump_${name} ${arg_TEST_LINK} GTest::gmock GTest::gtest_main rapidcheck)
    target_compile_definitions(${name}_test PRIVATE PAYJUMP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the library, and optimising them would double the build.
    target_compile_options(${name}_test PRIVATE -O0)
    set_source_files_properties(${arg_HEAVY_TESTS} PROPERTIES COMPILE_OPTIONS -O2)
    add_test(NAME ${name} COMMAND ${name}_test)
  endif()
endfunction()

# payjump_pytest(NAME PATH)
#
# Adds the *_test.py at PATH as a test, which finds the command on PATH and can import payjump.
function(payjump_pytest name path)
  if(NOT PAYJUMP_BUILD_TESTS OR NOT PAYJUMP_BUILD_PYTHON)
    return()
  endif()
  add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -B -m pytest --quiet ${path}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  cmake_path(GET Python_EXECUTABLE PARENT_PATH python_directory)
  set_property(TEST ${name} PROPERTY ENVIRONMENT_MODIFICATION
    PAYJUMP_BUILD=set:${PROJECT_BINARY_DIR}
    PYTHONPATH=set:${PROJECT_BINARY_DIR}/python
    PATH=path_list_prepend:${python_directory}
    PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
endfunction()
