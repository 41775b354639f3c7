# The libraries of a build that runs where none is installed: the page, and the single file.
#
# PAYJUMP_CARRIED_SOURCES holds those that `fetch_sources` in tools/common.sh unpacks. The others are
# headers alone, and are taken from the system.

set(from ${PAYJUMP_CARRIED_SOURCES})
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections)

# The system's own folder also has the headers of its C library, which is not the target's.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder IN ITEMS boost CLI eigen3/Eigen fast_float nlohmann toml++)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${name} SYMBOLIC)
endforeach()

set(highway abort aligned_allocator per_target targets contrib/sort/vqsort contrib/sort/vqsort_u64a)
list(TRANSFORM highway REPLACE .+ ${from}/highway/hwy/\\0.cc)
set(zlib adler32 crc32 inffast inflate inftrees zutil contrib/minizip/ioapi contrib/minizip/unzip)
list(TRANSFORM zlib REPLACE .+ ${from}/zlib/\\0.c)
add_library(carried STATIC ${highway} ${zlib}
  ${from}/fmtlib/src/format.cc ${from}/pugixml/src/pugixml.cpp ${from}/utf8proc/utf8proc.c)
set_target_properties(carried PROPERTIES UNITY_BUILD OFF)
target_include_directories(carried SYSTEM PUBLIC
  ${headers} ${from}/fmtlib/include ${from}/highway ${from}/pugixml/src ${from}/utf8proc
  ${from}/zlib ${from}/zlib/contrib)
target_compile_definitions(carried PUBLIC HWY_STATIC_DEFINE UTF8PROC_STATIC PRIVATE USE_FILE32API)
target_compile_options(carried PRIVATE -w)
target_link_libraries(carried PRIVATE payjump_settings)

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
else()
  file(GLOB benchmark ${from}/benchmark/src/*.cc)
  list(FILTER benchmark EXCLUDE REGEX benchmark_main)
  add_library(carried_benchmark STATIC ${benchmark})
  target_include_directories(carried_benchmark SYSTEM PUBLIC ${from}/benchmark/include)
  target_compile_definitions(carried_benchmark PUBLIC BENCHMARK_STATIC_DEFINE PRIVATE HAVE_STD_REGEX)
  target_compile_options(carried_benchmark PRIVATE -w)
  set_target_properties(carried_benchmark PROPERTIES UNITY_BUILD OFF)
  add_library(benchmark::benchmark ALIAS carried_benchmark)
  block()
    set(BUILD_SHARED_LIBS OFF)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    set(CMAKE_UNITY_BUILD OFF)
    foreach(option IN ITEMS TBB_TEST TBB_STRICT TBB_ENABLE_IPO TBBMALLOC_BUILD)
      set(${option} OFF CACHE BOOL "")
    endforeach()
    add_subdirectory(${from}/onetbb ${PROJECT_BINARY_DIR}/onetbb EXCLUDE_FROM_ALL SYSTEM)
  endblock()
endif()
