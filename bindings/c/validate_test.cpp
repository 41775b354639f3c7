#include "testing/known_spot.hpp"

#include "testing/pattern_matcher.hpp"

namespace payjump::c {
namespace {

TEST(CValidate, ScoresAModelUntilItGivesUp) {
  const auto ours = [](void* calls_left, const double* stacks, size_t players,
                       const double* payouts, size_t places, double* equities) {
    if ((*static_cast<int*>(calls_left))-- == 0) return 1;
    return payjump_equities(stacks, players, payouts, places, nullptr, equities);
  };
  char* reply = nullptr;
  int calls_left = 4;
  ASSERT_EQ(payjump_validate(ours, &calls_left, 0, 32, &reply), PAYJUMP_OK);
  EXPECT_THAT(reply, HasPattern(R"("yours","reference":"precise","mean_apd":[0-9.]+e-1)"));
  payjump_free(reply);
  EXPECT_THAT(payjump_validate(ours, &calls_left, 0, 32, &reply), IsRefusedWith("gave up"));
  EXPECT_EQ(reply, nullptr);
}

}  // namespace
}  // namespace payjump::c
