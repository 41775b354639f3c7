payjump_module(cli QUICK -O1 LINK payjump_app payjump_validation CLI11::CLI11 benchmark::benchmark
               TEST_LINK payjump_testing EXCLUDE main.cpp)

add_executable(payjump_command main.cpp)
set_target_properties(payjump_command PROPERTIES OUTPUT_NAME payjump)
target_link_libraries(payjump_command PRIVATE payjump_cli $<TARGET_NAME_IF_EXISTS:carried_allocator>)

if(TARGET cli_test)
  add_dependencies(cli_test payjump_command)
  target_compile_definitions(cli_test PRIVATE PAYJUMP_COMMAND="$<TARGET_FILE:payjump_command>")
endif()

if(TARGET payjump_mpi)
  add_dependencies(payjump_command payjump_mpi)
  if(TARGET cli_test)
    target_compile_definitions(cli_test PRIVATE PAYJUMP_MPI_MODULE="$<TARGET_FILE:payjump_mpi>")
  endif()
endif()

payjump_pytest(exports ${CMAKE_CURRENT_SOURCE_DIR})
