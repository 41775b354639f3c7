payjump_module(validation QUICK -O2 LINK payjump_io TEST_LINK payjump_app payjump_testing)

# The published figures are built in, so that the installed command needs no file.
set(published ${PROJECT_SOURCE_DIR}/data/published/hrc_apd.csv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${published})
file(STRINGS ${published} rows REGEX "^[0-9]")
list(JOIN rows "},\n{" rows)
file(CONFIGURE OUTPUT generated/published_rows.inc CONTENT "{@rows@}\n" @ONLY)
target_include_directories(payjump_validation PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
