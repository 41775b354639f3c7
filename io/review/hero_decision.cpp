#include "io/review/hero_decision.hpp"

#include <fmt/format.h>

#include "cards/range.hpp"
#include "solver/pushfold/solve.hpp"
#include "solver/pushfold/table_game.hpp"

namespace payjump::io {
namespace {

/// How an action leaves the game of all in or fold, if it does. Past a limp, half of what a seat
/// can lose counts as all of it: nobody folds after that.
std::string_view way_out(const Hand::Action& action, double at_stake, double big_blind,
                         bool faces_a_bet) {
  const double enough = action.bet > big_blind ? at_stake / 2 : at_stake * (1 - 1e-9);
  if (action.move == Move::fold || action.all_in || action.bet >= enough) return {};
  if (action.move == Move::raise) return "made a small raise";
  return faces_a_bet ? "called with chips behind and players to act" : "limped";
}

std::variant<HeroDecision, std::string> follow_play(const Hand& hand, std::size_t hero,
                                                    std::size_t held) {
  const Blinds& blinds = hand.table.blinds;
  const solver::TableGame table(hand.table, {});
  const solver::Game& game = table.game();
  auto action = hand.actions.begin();
  solver::Turns in = 0;
  bool faces_a_bet = false;
  for (std::size_t turn = 0; turn < game.turns(); ++turn) {
    const solver::Node node = solver::node_of(turn, in);
    const std::size_t seat = game.order()[turn];
    const bool acts = action != hand.actions.end() && action->seat == seat;
    if (!game.has_choice(node)) {
      if (seat == hero) break;
      in |= 1U << turn;
      action += acts ? 1 : 0;
      continue;
    }
    // Some rooms write no fold for a player who sits out.
    if (!acts && seat == hero) return "the hero's move is missing, or out of turn";
    if (!acts) continue;
    const bool enters = action->move != Move::fold;
    const std::string_view left =
        way_out(*action++, game.effective_stack(node) - blinds.ante, blinds.big, faces_a_bet);
    if (!left.empty()) return fmt::format("{} {}", seat == hero ? "the hero" : "a player", left);
    if (seat != hero) {
      in |= static_cast<solver::Turns>(enters) << turn;
      faces_a_bet |= enters;
    } else if (!enters && !faces_a_bet &&
               game.effective_stack(node) > solver::kDeepestForPushFold * blinds.big) {
      return fmt::format(
          "the hero folded with over {} big blinds, where a small raise is the other choice",
          solver::kDeepestForPushFold);
    } else {
      return HeroDecision{table.decision_at(node), held, enters};
    }
  }
  return "the hero had no choice to make";
}

}  // namespace

std::variant<HeroDecision, std::string> hero_decision(const Hand& hand) {
  if (hand.fault) return "the hand is damaged";
  if (!hand.is_no_limit_holdem) return "the game is not no-limit hold'em";
  if (hand.table.blinds.big == 0 || !hand.table.button) return "its blinds and play cannot be read";
  try {
    const auto held = cards::hand_in(hand.hero_cards);
    if (!hand.hero || !held)
      return "the hero's cards are not shown, or not read in this room's files";
    return follow_play(hand, *hand.hero, *held);
  } catch (const InvalidInput& fault) {
    return fault.what();
  }
}

}  // namespace payjump::io
