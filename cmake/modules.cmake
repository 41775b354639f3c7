# How one directory becomes a library and its tests.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_library(payjump_settings INTERFACE)
target_include_directories(payjump_settings INTERFACE
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
# Kernels fuse their multiply-adds by name; the compiler must not choose where else to round.
target_compile_options(payjump_settings INTERFACE
  -Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno
  $<$<BOOL:${PAYJUMP_WARNINGS_AS_ERRORS}>:-Werror>)
# Kernels keep vectors in arrays, which SVE forbids; SSSE3 would add build time and no users.
target_compile_definitions(payjump_settings INTERFACE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

if(PAYJUMP_BUILD_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()

# payjump_module(NAME [LINK ...] [TEST_LINK ...] [EXCLUDE ...])
#
# Builds this directory's sources as the static library payjump_NAME, and those named *_test.cpp as
# the program NAME_test. Highway compiles a *_kernels.cpp once for each vector target.
function(payjump_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;TEST_LINK;EXCLUDE")
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources ${arg_EXCLUDE} "")
  set(tests ${sources})
  set(kernels ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER kernels INCLUDE REGEX "_kernels(_test)?\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  add_library(payjump_${name} STATIC ${sources})
  target_link_libraries(payjump_${name} PUBLIC payjump_settings ${arg_LINK})

  if(PAYJUMP_BUILD_TESTS AND tests)
    add_executable(${name}_test ${tests})
    target_link_libraries(${name}_test PRIVATE
      payjump_${name} ${arg_TEST_LINK} GTest::gmock GTest::gtest_main rapidcheck)
    target_compile_definitions(${name}_test PRIVATE PAYJUMP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the library, and optimising them would double the build.
    target_compile_options(${name}_test PRIVATE -O0)
    add_test(NAME ${name} COMMAND ${name}_test)
  endif()
endfunction()
