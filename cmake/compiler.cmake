# How every source is compiled.

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

add_library(payjump_settings INTERFACE)
target_include_directories(payjump_settings INTERFACE
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
# Kernels fuse their multiply-adds by name; the compiler must not choose where else to round.
target_compile_options(payjump_settings INTERFACE
  -Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno
  $<$<BOOL:${PAYJUMP_WARNINGS_AS_ERRORS}>:-Werror>)

# Kernels are compiled for these and no newer targets. They keep vectors in arrays, which SVE
# forbids, and more kinds of x86 would add build time and no speed.
set(vector_targets "HWY_AVX3|HWY_AVX2|HWY_SSE4|HWY_NEON|HWY_WASM|HWY_EMU128|HWY_SCALAR")

if(PAYJUMP_QUICK_BUILD)
  try_run(status compiled SOURCE_FROM_CONTENT best_target.cpp "
    #include <hwy/targets.h>
    #include <cstdio>
    int main() {
      const auto usable = hwy::SupportedTargets() & (${vector_targets});
      std::printf(\"%lldLL\", static_cast<long long>(usable & -usable));
    }" LINK_LIBRARIES hwy::hwy RUN_OUTPUT_VARIABLE best)
  set(vector_targets "${best}|HWY_EMU128|HWY_SCALAR")
endif()

set(drop_unused LINKER:--gc-sections)
if(APPLE)
  set(drop_unused LINKER:-dead_strip)
endif()

# Highway marks NEON code "+crypto", and GCC then cannot inline it into the implicit constructors of
# a struct of vectors, which lack the mark. No instruction of that extension is used.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(payjump_settings INTERFACE -march=armv8-a+crypto -Wno-psabi)
endif()

if(EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

if(PAYJUMP_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  if(PAYJUMP_FIND_RACES)
    set(sanitizers -fsanitize=thread)
    add_compile_definitions(PAYJUMP_FINDS_RACES)
  endif()
  add_compile_options(${sanitizers} -O1 -gline-tables-only -fno-omit-frame-pointer)
  add_compile_definitions(PAYJUMP_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
  # Instrumented kernels are slow to compile, and two vector widths show their overruns.
  string(REGEX REPLACE "HWY_(AVX3|SSE4)\\|" "" vector_targets "${vector_targets}")
endif()

# Clang falls back on one lane as GCC does: its emulated vectors take minutes to compile.
target_compile_definitions(payjump_settings INTERFACE
  "HWY_DISABLED_TARGETS=(~(${vector_targets}))" $<$<CXX_COMPILER_ID:Clang>:HWY_BROKEN_EMU128=1>)
