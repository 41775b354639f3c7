payjump_module(solver LINK payjump_analysis payjump_cards HEAVY_TESTS pushfold/referee_test.cpp)
