payjump_module(approx LINK payjump_core Eigen3::Eigen TEST_LINK Boost::headers)
payjump_pytest(fit ${CMAKE_CURRENT_SOURCE_DIR}/fit)
