#include "app/review/hero_decision.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/questions/solving.hpp"
#include "cards/range.hpp"

namespace payjump::app {
namespace {

using solver::Betting;

Action action_of(const io::Hand::Action& action, const Betting& betting) {
  if (action.move == io::Move::fold) return kFold;
  if (action.move == io::Move::call || !betting.can_raise()) return kCall;
  return raise_to(action.all_in ? betting.all_in() : std::min(action.bet, betting.all_in()));
}

/// Replays the room's moves by the solver's rules, up to the hero's last. Returns why it stopped
/// short, if it did.
std::string follow(const io::Hand& hand, std::size_t hero, HeroPlay& play) {
  const solver::TableGame table(hand.table, {});
  if (table.has_all_in_from_posting(hand.table.away)) return "a player who is away is all in";
  Betting betting(table.posting());
  Line line;
  const auto make = [&](const Action& action) {
    line.push_back({table.seat_at(betting.turn()), action});
    betting = betting.after(action);
  };
  const auto to_act = [&] { return betting.is_over() ? SIZE_MAX : table.seat_at(betting.turn()); };
  for (auto action = hand.actions.begin(); action != hand.actions.end(); ++action) {
    const auto acts_later = [&](std::size_t seat) {
      return std::ranges::count(action, hand.actions.end(), seat, &io::Hand::Action::seat) > 0;
    };
    if (!acts_later(hero)) break;
    // Some rooms write no fold for a player who sits out.
    while (!betting.is_over() && !acts_later(to_act())) make(kFold);
    if (to_act() != action->seat) {
      // Others write a move for a player whom nobody can bet against.
      if (betting.is_over() || action->move == io::Move::call) continue;
      return "a player acted out of turn";
    }
    if (action->move == io::Move::raise && !(action->bet > betting.to_match()))
      return "the size of a raise cannot be read";
    const bool is_judged = action->seat == hero && !action->timed_out && !is_too_deep(betting);
    if (action->seat == hero && !is_judged) {
      play.passed_over = action->timed_out
                             ? "the hero ran out of time"
                             : fmt::format("over {} big blinds are at stake", kDeepest);
    }
    make(action_of(*action, betting));
    if (is_judged) play.lines.push_back(line);
  }
  if (!play.lines.empty() || !play.passed_over.empty()) return play.passed_over;
  // A walk is written as the others' folds alone.
  for (const io::Hand::Action& action : hand.actions) {
    if (action.seat == to_act()) make(action_of(action, betting));
  }
  const bool has_choice = !betting.is_over() && betting.behind(table.turn_of(hero)) > 0;
  return has_choice ? "the hero's move is missing" : "the hero had no choice to make";
}

std::string why_unread(const io::Hand& hand) {
  if (hand.fault) return "the hand is damaged";
  if (!hand.is_no_limit_holdem) return "the game is not no-limit hold'em";
  if (hand.table.blinds.big == 0 || !hand.table.button) return "its blinds and play cannot be read";
  if (hand.hero && std::ranges::count(hand.table.not_dealt_in, *hand.hero) > 0)
    return "the hero was not dealt in";
  if (!cards::hand_in(hand.hero_cards())) return "the hero's cards are not shown";
  if (std::ranges::count(hand.table.away, *hand.hero) > 0) return "the hero was away";
  return hand.came_back_late ? "a player who was away came back after the hero's move" : "";
}

}  // namespace

HeroPlay hero_play(const io::Hand& hand) {
  HeroPlay play{.passed_over = why_unread(hand)};
  if (!play.passed_over.empty()) return play;
  play.hand = cards::hand_in(hand.hero_cards()).value();
  try {
    play.passed_over = follow(hand, hand.hero.value(), play);
  } catch (const InvalidInput& fault) {
    play.passed_over = fault.what();
  }
  return play;
}

}  // namespace payjump::app
