payjump_module(cards LINK payjump_core HEAVY_TESTS strength_test.cpp EXCLUDE ^make/)

# Writes all_ins.inc, which is committed so that a first build stays quick.
add_executable(make_all_ins EXCLUDE_FROM_ALL make/all_ins.cpp)
target_link_libraries(make_all_ins PRIVATE payjump_cards)
