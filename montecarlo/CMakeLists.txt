find_package(hwy REQUIRED)

payjump_module(montecarlo LINK payjump_core hwy::hwy_contrib)
