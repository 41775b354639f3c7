#include "solver/pushfold/game.hpp"

#include <gmock/gmock.h>

#include "cards/deck.hpp"

namespace payjump::solver {
namespace {

using testing::ElementsAre;
using Stacks = std::vector<double>;

TEST(Game, TheSeatsAfterTheButtonPostAndTheNextActsFirst) {
  EXPECT_THAT(order_of_action(Stacks{1, 1, 1, 1}, std::nullopt), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(order_of_action(Stacks{1, 1, 1, 1}, 0), ElementsAre(3, 0, 1, 2));
  EXPECT_THAT(order_of_action(Stacks{1, 0, 1, 1}, 0), ElementsAre(0, 2, 3));
  EXPECT_THAT(order_of_action(Stacks{1, 1}, 1), ElementsAre(1, 0));
}

TEST(Game, ASeatHasNoChoiceWithNothingBehindOrNothingToCall) {
  const Game game(Stacks{100, 5000, 5000, 500}, {0, 1, 2, 3}, {500, 1000, 100});
  EXPECT_FALSE(game.has_choice(node_of(0, 0b0)));
  EXPECT_TRUE(game.has_choice(node_of(2, 0b11)));
  EXPECT_FALSE(game.has_choice(node_of(2, 0b01)));
  EXPECT_FALSE(game.has_choice(node_of(3, 0b111)));
  EXPECT_FALSE(Game(Stacks{5, 0.1 + 0.2}, {0, 1}, {0.1, 0.3}).has_choice(node_of(1, 1)));
}

TEST(Game, ABigBlindAnteIsPostedLastAndIsDead) {
  const Game game(Stacks{600, 5000, 1400}, {0, 1, 2}, {500, 1000, 0, 1000});
  const analysis::Ending ending = game.ending(place(0, 1) + place(2, 2));
  EXPECT_THAT(std::span(ending.stacks).first(3), ElementsAre(2100, 4500, 400));
}

TEST(Game, SimplifiedPlacesEndTheSameWay) {
  cards::Random random(3, 0);
  for (int trial = 0; trial < 2'000; ++trial) {
    Stacks stacks(6);
    Places places = 0;
    for (double& stack : stacks) stack = 1500 + 500 * random.below(5);
    for (std::size_t turn = 0; turn < 6; ++turn)
      places += place(turn, random.below(5) + (turn == 5 ? 1 : 0));
    const Game game(stacks, order_of_action(stacks, trial % 6), {500, 1000, 0, 500});
    const analysis::Ending whole = game.ending(places);
    const analysis::Ending simple = game.ending(game.simplified(places));
    ASSERT_EQ(whole.stacks, simple.stacks);
    ASSERT_EQ(whole.knocked_out_by, simple.knocked_out_by);
  }
}

}  // namespace
}  // namespace payjump::solver
