payjump_module(validation LINK payjump_engine)
