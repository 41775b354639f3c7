# How one directory becomes a library and its tests.

if(PAYJUMP_BUILD_TESTS)
  enable_testing()
endif()

# Parsing these for each source would take a fifth of GCC's time.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(standard_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(standard_headers PRIVATE payjump_settings)
  target_precompile_headers(standard_headers PRIVATE
    <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex>
    <numeric> <optional> <random> <ranges> <set> <span> <sstream> <string> <variant> <vector>
    $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:<immintrin.h$<ANGLE-R>>)
endif()

# payjump_module(NAME [OPTIMIZE LEVEL] [LINK ...] [TEST_LINK ...] [HEAVY_TESTS ...] [EXCLUDE PATTERN])
#
# Builds the sources in and below this directory as the static library payjump_NAME, and those named
# *_test.cpp as the program NAME_test. EXCLUDE is a pattern of paths to leave out. Highway compiles
# a *_kernels.cpp once for each vector target. HEAVY_TESTS have long loops of their own. A *_posix.cpp
# or *_windows.cpp is for that system alone. A module that would gain no speed from the time that
# -O3 takes gives a lower LEVEL.
function(payjump_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE;OPTIMIZE" "LINK;TEST_LINK;HEAVY_TESTS")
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
  if(arg_OPTIMIZE)
    target_compile_options(payjump_${name} PRIVATE $<$<CONFIG:Release>:-O${arg_OPTIMIZE}>)
  endif()
  if(TARGET standard_headers)
    target_precompile_headers(payjump_${name} REUSE_FROM standard_headers)
  endif()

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
