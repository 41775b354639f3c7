payjump_module(app OPTIMIZE 1 LINK payjump_io payjump_solver)
