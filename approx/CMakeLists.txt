payjump_module(approx LINK payjump_core Eigen3::Eigen)
payjump_pytest(fit ${CMAKE_CURRENT_SOURCE_DIR}/fit)
