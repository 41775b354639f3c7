find_package(Boost REQUIRED CONFIG)

payjump_module(validation LINK payjump_io TEST_LINK Boost::headers)
