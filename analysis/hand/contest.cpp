#include "analysis/hand/contest.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/wording.hpp"

namespace payjump::analysis {
namespace {

void check_call(const Contest& contest, double call) {
  const std::string asked = "the call is " + core::spelled(call);
  if (!(call > 0)) throw InvalidInput(asked + ", but it must be above 0");
  if (call > contest.pot) {
    throw InvalidInput(asked + ", but the pot, which includes the bet faced, is only " +
                       core::spelled(contest.pot));
  }
  if (call > contest.behind[0]) {
    throw InvalidInput(asked + ", but the hero has only " + core::spelled(contest.behind[0]) +
                       "; leave the part of the bet that cannot be called in the villain's stack");
  }
}

}  // namespace

bool Contest::in_whole_chips() const noexcept {
  const auto is_whole = [](double chips) { return chips == std::floor(chips); };
  return is_whole(behind[0]) && is_whole(behind[1]) && is_whole(pot);
}

Ending heads_up(const Leaf& leaf, double first, double second) {
  Ending ending(leaf.seats());
  ending.stacks = {first, second};
  ending.knocked_out_by[0][1] = ending.knocked_out_by[1][0] = true;
  return ending;
}

CallPrice call_price(const Leaf& leaf, const Contest& contest, double call) {
  check_call(contest, call);
  const auto [hero, villain] = contest.behind;
  const std::array endings{heads_up(leaf, hero, villain + contest.pot),
                           heads_up(leaf, hero + contest.pot, villain),
                           heads_up(leaf, hero - call, villain + contest.pot + call)};
  PricedEndings priced =
      price_endings(leaf, endings.size(), [&](std::size_t index) { return endings[index]; });

  CallPrice price{{}, std::move(priced.values), call / (contest.pot + call), std::nullopt};
  std::ranges::copy(priced.stacks, price.stacks.begin());
  const double fold = price.values.total(2 * CallPrice::fold);
  const double win = price.values.total(2 * CallPrice::win);
  const double lose = price.values.total(2 * CallPrice::lose);
  if (stands_out(win - lose, fold, leaf)) price.needed_by_icm = (fold - lose) / (win - lose);
  return price;
}

}  // namespace payjump::analysis
