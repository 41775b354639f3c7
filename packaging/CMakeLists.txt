include(CMakePackageConfigHelpers)

install(TARGETS payjump_command)
install(TARGETS payjump_library EXPORT payjump INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET payjump_mpi)
  # Not the system's library directory: the command looks in ../lib.
  install(TARGETS payjump_mpi DESTINATION lib)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/payjump TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.svg)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/payjump)
install(EXPORT payjump NAMESPACE payjump:: FILE payjump-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(payjump-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/payjump-config-version.cmake DESTINATION ${package_dir})

# Relative to the file itself, since the prefix may be chosen only at installation.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
           BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig OUTPUT_VARIABLE pc_to_includedir)
configure_file(payjump.pc.in payjump.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/payjump.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The manual is made from the command's own help, by a program that must run here.
if(NOT CMAKE_CROSSCOMPILING)
  add_executable(man_page man_page.cpp)
  target_link_libraries(man_page PRIVATE payjump_cli)
  string(TIMESTAMP today %Y-%m-%d UTC)
  configure_file(payjump.1.in outline.1 @ONLY)
  add_custom_command(OUTPUT payjump.1 COMMAND man_page outline.1 payjump.1
                     DEPENDS man_page ${CMAKE_CURRENT_BINARY_DIR}/outline.1)
  add_custom_target(payjump_man_page ALL DEPENDS payjump.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/payjump.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# A C program lacks the part of the sanitizers' runtime that the library would need.
if(PAYJUMP_BUILD_TESTS AND NOT PAYJUMP_SANITIZE)
  if(WIN32)
    set(CONSUMER_LANGUAGES C)  # the DLL exports no C++
  endif()
  add_subdirectory(consumer)
endif()
payjump_pytest(install ${CMAKE_CURRENT_SOURCE_DIR})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The payjump authors")
  set(CPACK_PACKAGE_DESCRIPTION "The payjump command, and its C and C++ library with the headers.")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  include(CPack)
endif()
