payjump_module(io QUICK -O2 LINK payjump_analysis payjump_cards nlohmann_json::nlohmann_json
                       ${utf8proc_LIBRARY} ${minizip_LIBRARY} pugixml::pugixml tomlplusplus::tomlplusplus
               TEST_LINK payjump_app EXCLUDE ^fuzz/)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(payjump_io PUBLIC Iconv::Iconv)
endif()

# The words are built in, so that the installed command needs no file.
set(word_lists ${PROJECT_SOURCE_DIR}/data/words.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${word_lists})
file(READ ${word_lists} words)
file(CONFIGURE OUTPUT generated/words.inc CONTENT "R\"words(@words@)words\"\n" @ONLY)
set_source_files_properties(read/sheet/vocabulary.cpp PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)

if(PAYJUMP_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
