payjump_module(c QUICK -O1 LINK payjump_app payjump_validation)

# The shared library is every layer up to app and validation.
add_library(payjump_library SHARED)
add_library(payjump::payjump ALIAS payjump_library)
foreach(layer IN ITEMS core approx montecarlo cards engine analysis solver io app validation c)
  if(TARGET payjump_${layer})
    target_sources(payjump_library PRIVATE $<TARGET_OBJECTS:payjump_${layer}>)
  endif()
endforeach()
target_link_libraries(payjump_library PRIVATE payjump_c)
target_include_directories(payjump_library INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(payjump_library INTERFACE cxx_std_20)

# C programs keep working from release to release, so the file's number does not follow the version.
set_target_properties(payjump_library PROPERTIES
  OUTPUT_NAME payjump EXPORT_NAME payjump LINKER_LANGUAGE CXX VERSION ${PROJECT_VERSION} SOVERSION 1)
target_link_options(payjump_library PRIVATE ${drop_unused})

if(WIN32)
  # It exports the C functions alone, since no two compilers there agree on C++.
  set(header ${PROJECT_SOURCE_DIR}/include/payjump/payjump.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(STRINGS ${header} names REGEX ^PAYJUMP_API)
  list(TRANSFORM names REPLACE ".*(payjump_[a-z_]+)\\(.*" \\1)
  list(JOIN names "\n" names)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n@names@\n" @ONLY)
  target_sources(payjump_library PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
  set_target_properties(payjump_library PROPERTIES
    PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
elseif(NOT APPLE)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  set_target_properties(payjump_library PROPERTIES LINK_DEPENDS ${exports})
  # TBB's threads outlive the calls that start them, so the library is never unloaded.
  target_link_options(payjump_library PRIVATE
    LINKER:--version-script=${exports},--as-needed,-z,nodelete
    $<$<NOT:$<BOOL:${PAYJUMP_SANITIZE}>>:LINKER:--no-undefined>)
endif()
