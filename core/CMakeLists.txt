payjump_module(core LINK hwy::hwy TBB::tbb fmt::fmt FastFloat::fast_float Boost::headers ${CMAKE_DL_LIBS})
target_compile_definitions(payjump_core PRIVATE PAYJUMP_VERSION="${PROJECT_VERSION}")
