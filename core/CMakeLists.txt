find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

payjump_module(core LINK hwy::hwy TBB::tbb)
target_compile_definitions(payjump_core PRIVATE PAYJUMP_VERSION="${PROJECT_VERSION}")
