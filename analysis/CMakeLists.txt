find_package(Boost REQUIRED CONFIG)

payjump_module(analysis LINK payjump_engine Boost::headers)
