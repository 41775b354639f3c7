#include "app/report/shown_verdict.hpp"

#include <gmock/gmock.h>

namespace payjump::app {
namespace {

TEST(ShownVerdict, GivesACostOnlyIfItShows) {
  ReviewedHand hand;
  hand.node.labels = {"fold", "all in"};
  hand.best = 1;
  hand.verdict = ReviewedHand::Verdict::close;
  hand.big_blind = 2;
  hand.cost = 0.009;
  EXPECT_EQ(ShownVerdict{hand}.judgement(), "Folding was no clear mistake.");
  hand.cost = 0.02;
  EXPECT_THAT(ShownVerdict{hand}.judgement(),
              testing::HasSubstr("0.02 more in money, or 0.01 big"));
}

}  // namespace
}  // namespace payjump::app
