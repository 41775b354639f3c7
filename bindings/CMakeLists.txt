add_subdirectory(c)
if(PAYJUMP_BUILD_PYTHON)
  add_subdirectory(python)
endif()
