add_executable(parity_from_cpp from_cpp.cpp)
target_link_libraries(parity_from_cpp PRIVATE payjump_library payjump_settings nlohmann_json::nlohmann_json)
target_compile_options(parity_from_cpp PRIVATE -O0)
payjump_pytest(parity ${CMAKE_CURRENT_SOURCE_DIR})
