# Writes NOTICES.txt: the licences of what a build carries, which ask to travel with it. Those of
# Boost, and of GCC's and LLVM's runtimes, do not.

set(notices ${PROJECT_BINARY_DIR}/NOTICES.txt)
file(COPY_FILE ${PROJECT_SOURCE_DIR}/LICENSE ${notices})

# payjump_credit(NAME FILE): FILE is the licence, or a source that opens with it in a comment.
function(payjump_credit name file)
  file(READ ${file} text)
  string(FIND "${text}" "*/\n#" end)
  string(SUBSTRING "${text}" 0 ${end} text)
  file(APPEND ${notices} "\n==== ${name} ====\n\n${text}")
endfunction()

foreach(licence IN ITEMS benchmark/LICENSE fmtlib/LICENSE.rst highway/LICENSE-BSD3 onetbb/LICENSE.txt
                         pugixml/LICENSE.md utf8proc/LICENSE.md zlib/LICENSE)
  cmake_path(GET licence PARENT_PATH name)
  payjump_credit(${name} ${PAYJUMP_CARRIED_SOURCES}/${licence})
endforeach()
payjump_credit(minizip ${PAYJUMP_CARRIED_SOURCES}/zlib/contrib/minizip/MiniZip64_info.txt)
foreach(package IN ITEMS libcli11 libeigen3 libfast-float libtomlplusplus nlohmann-json3)
  payjump_credit(${package} ${PAYJUMP_CARRIED_SOURCES}/usr/share/doc/${package}-dev/copyright)
endforeach()
if(EMSCRIPTEN)
  payjump_credit(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
  payjump_credit(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
elseif(WIN32)
  payjump_credit(mimalloc ${PAYJUMP_CARRIED_SOURCES}/mimalloc/LICENSE)
  # Zig's C library for Windows is made of these three.
  payjump_credit(mingw-w64 ${zig}/ziglang/lib/libc/mingw/COPYING)
  payjump_credit(musl ${zig}/ziglang/lib/libc/musl/COPYRIGHT)
  payjump_credit(Zig ${zig}/ziglang/LICENSE)
endif()
