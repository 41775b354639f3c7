# Cross-compiles for ZIG_TARGET with the Zig that tools/common.sh installs. Zig is Clang, with the
# headers and libraries of other systems.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG_TARGET)
cmake_path(SET zig NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/tools/zig)

set(CMAKE_C_COMPILER ${zig}/cc -target ${ZIG_TARGET})
set(CMAKE_CXX_COMPILER ${zig}/c++ -target ${ZIG_TARGET})
set(CMAKE_AR ${zig}/ar CACHE FILEPATH "")
set(CMAKE_RANLIB ${zig}/ranlib CACHE FILEPATH "")
set(CMAKE_RC_COMPILER ${zig}/rc)

# Zig adds debugging and a sanitizer unasked. It compiles its libraries anew for each way of
# linking, which takes minutes, so CMake's trials link as the programs do.
set(CMAKE_TRY_COMPILE_CONFIGURATION Release)
foreach(language IN ITEMS C CXX)
  set(CMAKE_${language}_FLAGS_INIT "-O3 -s -fno-sanitize=undefined")
endforeach()

if(ZIG_TARGET MATCHES windows)
  set(CMAKE_SYSTEM_NAME Windows)
  set(CMAKE_SYSTEM_PROCESSOR AMD64)
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
else()
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_SYSTEM_PROCESSOR arm64)
  set(CMAKE_INSTALL_NAME_TOOL /bin/false)  # nothing is installed from here
  # With modules, its math.h takes a part of float.h, and libc++ then never gives the rest.
  set(CMAKE_CXX_FLAGS_INIT "${CMAKE_CXX_FLAGS_INIT} -fno-cxx-modules")
  # Zig has the header of macOS's iconv, but not the list of its symbols.
  set(Iconv_IS_BUILT_IN OFF)
  set(Iconv_LIBRARY ${CMAKE_CURRENT_LIST_DIR}/libiconv.tbd)
  set(Iconv_INCLUDE_DIR ${CMAKE_CURRENT_LIST_DIR})
endif()
