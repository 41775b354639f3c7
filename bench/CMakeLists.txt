if(NOT PAYJUMP_BUILD_BENCHMARKS)
  return()
endif()

# A program and no library, so that a file may register its rows as it loads.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(payjump_bench ${sources})
target_link_libraries(payjump_bench PRIVATE payjump_cli ${CMAKE_DL_LIBS})

payjump_pytest(bench ${CMAKE_CURRENT_SOURCE_DIR})
