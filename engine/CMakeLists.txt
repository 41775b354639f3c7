payjump_module(engine LINK payjump_core payjump_approx
               $<TARGET_NAME_IF_EXISTS:payjump_montecarlo>
               TEST_LINK $<TARGET_NAME_IF_EXISTS:payjump_validation>)
