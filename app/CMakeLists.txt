payjump_module(app QUICK -O1 LINK payjump_io payjump_solver)
