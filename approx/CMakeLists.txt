find_package(Eigen3 REQUIRED NO_MODULE)

payjump_module(approx LINK payjump_core Eigen3::Eigen)
