payjump_module(montecarlo LINK payjump_core hwy::hwy_contrib EXCLUDE mpi_ranks)

# The command loads this under mpirun, from ../lib or from beside itself.
option(PAYJUMP_MPI "Build the module for mpirun, if MPI is installed" ON)
if(PAYJUMP_MPI AND NOT CMAKE_CROSSCOMPILING)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
  if(MPI_CXX_FOUND)
    add_library(payjump_mpi MODULE run/mpi_ranks.cpp)
    set_target_properties(payjump_mpi PROPERTIES PREFIX "")
    target_link_libraries(payjump_mpi PRIVATE payjump_settings MPI::MPI_CXX)
  endif()
endif()
