payjump_module(c LINK payjump_app payjump_validation)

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

set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(payjump_library PROPERTIES
  OUTPUT_NAME payjump EXPORT_NAME payjump LINKER_LANGUAGE CXX LINK_DEPENDS ${exports}
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
# TBB's threads outlive the calls that start them, so the library is never unloaded.
target_link_options(payjump_library PRIVATE
  LINKER:--version-script=${exports},--gc-sections,--as-needed,-z,nodelete
  $<$<NOT:$<BOOL:${PAYJUMP_SANITIZE}>>:LINKER:--no-undefined>)
