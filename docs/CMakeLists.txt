payjump_pytest(docs ${CMAKE_CURRENT_SOURCE_DIR})
