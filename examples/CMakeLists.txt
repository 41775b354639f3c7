payjump_pytest(examples ${CMAKE_CURRENT_SOURCE_DIR})

# A C program lacks the part of the sanitizers' runtime that the library would need.
if(NOT PAYJUMP_SANITIZE)
  add_executable(river river.c)
  target_link_libraries(river PRIVATE payjump::payjump)
endif()
