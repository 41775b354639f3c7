execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# nanobind's own sources are not written for a unity build.
set(CMAKE_UNITY_BUILD OFF)
nanobind_add_module(payjump_python NB_SUPPRESS_WARNINGS native.cpp results.cpp)
target_link_libraries(payjump_python PRIVATE payjump_app payjump_validation)
target_link_options(payjump_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

# The package can be imported from the build directory, with PYTHONPATH set to its python/.
set(package ${PROJECT_BINARY_DIR}/python/payjump)
set_target_properties(payjump_python PROPERTIES
  OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})
file(REMOVE_RECURSE ${package})  # with its links to files that are gone
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/payjump payjump/*.py*)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/payjump/${file} ${package}/${file} SYMBOLIC)
endforeach()

# The module is imported without its package, which needs NumPy where the build does not.
set(python ${Python_EXECUTABLE})
if(PAYJUMP_WINDOWS_PYTHON)
  set_target_properties(payjump_python PROPERTIES SUFFIX .pyd)
  set(python ${CMAKE_COMMAND} -E env PYTHONPATH=Z:${NB_DIR}/..
             ${CMAKE_CROSSCOMPILING_EMULATOR} ${PAYJUMP_WINDOWS_PYTHON}/python.exe -B -X utf8)
endif()
add_custom_command(OUTPUT ${package}/_native.pyi DEPENDS payjump_python
  COMMAND ${python} ${NB_DIR}/stubgen.py --quiet --include-private --module _native
          --import ${package} --import ${PROJECT_BINARY_DIR}/python --output-file ${package}/_native.pyi)
add_custom_target(payjump_python_stub ALL DEPENDS ${package}/_native.pyi)

if(SKBUILD)
  install(FILES ${package}/_native.pyi DESTINATION payjump COMPONENT python)
  install(TARGETS payjump_python DESTINATION payjump COMPONENT python)
  install(TARGETS payjump_command DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
  if(PAYJUMP_CARRIED_SOURCES)
    file(GLOB licence ${NB_DIR}/../nanobind-*.dist-info/licenses/LICENSE)
    payjump_credit(nanobind ${licence})
    payjump_credit(robin-map ${NB_DIR}/ext/robin_map/include/tsl/robin_map.h)
    install(FILES ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION payjump COMPONENT python)
  endif()
  if(TARGET payjump_mpi)
    install(TARGETS payjump_mpi DESTINATION ${SKBUILD_DATA_DIR}/lib COMPONENT python)
  endif()
endif()

payjump_pytest(python ${CMAKE_CURRENT_SOURCE_DIR})
