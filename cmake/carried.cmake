# The libraries of a build that runs where none is installed: the page, and a release's files.
# PAYJUMP_CARRIED_SOURCES is the folder that `fetch_sources` in tools/common.sh fills.

set(from ${PAYJUMP_CARRIED_SOURCES})
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(${drop_unused})

# payjump_carry(NAME KIND SOURCE...): a library of other people's sources, whose warnings are theirs.
function(payjump_carry name kind)
  add_library(${name} ${kind} EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${name} PRIVATE -w)
endfunction()

# Only one of Highway's sorts is compiled, and Windows' linker refuses even unused calls of the rest.
file(READ ${from}/highway/hwy/contrib/sort/vqsort.cc sorter)
string(REGEX REPLACE "void Sorter::operator\\(\\)\\(([^u]|uint[13]|[^}]*Descending)[^}]*}" "" sorter "${sorter}")
file(CONFIGURE OUTPUT sorter.cc CONTENT "@sorter@" @ONLY)

set(highway abort aligned_allocator per_target targets contrib/sort/vqsort_u64a)
list(TRANSFORM highway REPLACE .+ ${from}/highway/hwy/\\0.cc)
set(zlib adler32 crc32 inffast inflate inftrees zutil contrib/minizip/ioapi contrib/minizip/unzip)
list(TRANSFORM zlib REPLACE .+ ${from}/zlib/\\0.c)
payjump_carry(carried STATIC ${highway} ${PROJECT_BINARY_DIR}/sorter.cc ${zlib}
  ${from}/fmtlib/src/format.cc ${from}/pugixml/src/pugixml.cpp ${from}/utf8proc/utf8proc.c)
target_include_directories(carried SYSTEM PUBLIC
  ${from}/usr/include ${from}/usr/include/eigen3 ${from}/fmtlib/include ${from}/highway
  ${from}/pugixml/src ${from}/utf8proc ${from}/zlib ${from}/zlib/contrib)
target_compile_definitions(carried PUBLIC HWY_STATIC_DEFINE UTF8PROC_STATIC PRIVATE USE_FILE32API)
target_link_libraries(carried PRIVATE payjump_settings)
# zlib takes macOS for Mac OS 9, which had none.
set_source_files_properties(${from}/zlib/zutil.c PROPERTIES COMPILE_DEFINITIONS fdopen=fdopen)

set(utf8proc_LIBRARY carried)
set(minizip_LIBRARY carried)
foreach(name IN ITEMS Boost::headers CLI11::CLI11 Eigen3::Eigen FastFloat::fast_float fmt::fmt
                      hwy::hwy hwy::hwy_contrib nlohmann_json::nlohmann_json pugixml::pugixml
                      tomlplusplus::tomlplusplus)
  add_library(${name} ALIAS carried)
endforeach()

include(cmake/notices.cmake)

if(EMSCRIPTEN)
  add_library(TBB::tbb ALIAS carried)
  return()
endif()

file(GLOB benchmark ${from}/benchmark/src/*.cc)
list(FILTER benchmark EXCLUDE REGEX benchmark_main)
payjump_carry(carried_benchmark STATIC ${benchmark})
target_include_directories(carried_benchmark SYSTEM PUBLIC ${from}/benchmark/include)
target_compile_definitions(carried_benchmark PUBLIC BENCHMARK_STATIC_DEFINE PRIVATE HAVE_STD_REGEX)
target_link_libraries(carried_benchmark PRIVATE $<$<BOOL:${WIN32}>:shlwapi>)
add_library(benchmark::benchmark ALIAS carried_benchmark)

block()
  set(BUILD_SHARED_LIBS OFF)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)  # its symbols are hidden too
  set(CMAKE_UNITY_BUILD OFF)
  foreach(option IN ITEMS TBB_TEST TBB_STRICT TBB_ENABLE_IPO TBBMALLOC_BUILD)
    set(${option} OFF CACHE BOOL "")
  endforeach()
  add_subdirectory(${from}/onetbb ${PROJECT_BINARY_DIR}/onetbb EXCLUDE_FROM_ALL SYSTEM)
endblock()
# It is a part of payjump's files, so it has no exports and no version resource of its own.
target_compile_definitions(tbb PRIVATE __TBB_detail__export_H TBB_EXPORT= TBBMALLOC_EXPORT=)
set_source_files_properties(${from}/onetbb/src/tbb/tbb.rc TARGET_DIRECTORY tbb
                            PROPERTIES HEADER_FILE_ONLY ON)

if(WIN32)
  # The command's operator new. Threads queue for the system's heap, at least under Wine.
  set(operators ${from}/mimalloc/include/mimalloc-new-delete.h)
  set_source_files_properties(${operators} PROPERTIES LANGUAGE CXX)
  payjump_carry(carried_allocator OBJECT ${from}/mimalloc/src/static.c ${operators})
  target_include_directories(carried_allocator SYSTEM PRIVATE ${from}/mimalloc/include)
  target_link_libraries(carried_allocator PUBLIC bcrypt psapi)
endif()

if(PAYJUMP_BUILD_TESTS)
  set(gtest ${from}/googletest/googletest)
  set(gmock ${from}/googletest/googlemock)
  file(GLOB_RECURSE rapidcheck ${from}/rapidcheck/src/*.cpp)
  payjump_carry(carried_testing STATIC
    ${rapidcheck} ${gtest}/src/gtest-all.cc ${gtest}/src/gtest_main.cc ${gmock}/src/gmock-all.cc)
  target_include_directories(carried_testing SYSTEM
    PUBLIC ${from}/rapidcheck/include ${gtest}/include ${gmock}/include PRIVATE ${gtest} ${gmock})
  target_compile_options(carried_testing PRIVATE -O0)
  # Boost 1.74 would derive from std::unary_function, which libc++ has dropped.
  target_compile_definitions(carried_testing INTERFACE BOOST_NO_CXX98_FUNCTION_BASE)
  foreach(name IN ITEMS GTest::gmock GTest::gtest_main rapidcheck)
    add_library(${name} ALIAS carried_testing)
  endforeach()
endif()
