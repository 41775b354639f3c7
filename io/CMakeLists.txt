find_package(Iconv REQUIRED)

payjump_module(io LINK payjump_solver Iconv::Iconv nlohmann_json::nlohmann_json ${UTF8PROC_LIBRARY}
                       pugixml::pugixml tomlplusplus::tomlplusplus
               EXCLUDE ^fuzz/)

if(PAYJUMP_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
