payjump_pytest(examples ${CMAKE_CURRENT_SOURCE_DIR})
