#include "app/report/shown_verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/report/decisions.hpp"
#include "app/report/spot_summary.hpp"
#include "cards/range.hpp"
#include "core/wording.hpp"
#include "io/text/number_format.hpp"

namespace payjump::app {
namespace {

using Verdict = ReviewedHand::Verdict;

/// "Raising to 1,000".
std::string doing(std::string_view label) {
  if (label == "all in") return "going all in";
  const std::string_view verb = label.substr(0, label.find(' '));
  return fmt::format("{}ing{}", verb.substr(0, verb.size() - (verb.ends_with('e') ? 1 : 0)),
                     label.substr(verb.size()));
}

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

}  // namespace

double ShownVerdict::own_stack() const {
  return hand.spot.stacks[hand.node.seat] / hand.spot.blinds.big;
}

std::string_view ShownVerdict::move(std::size_t action) const {
  const std::string_view label = hand.node.labels[action];
  if (label.starts_with("raise")) return "raise";
  if (label != "call" && label != "limp") return label;
  const bool can_raise = hand.node.actions.back().kind == Action::Kind::raise;
  return can_raise || hand.kind != "against an all-in" ? "call" : "all in";
}

std::string_view ShownVerdict::best_move() const {
  const bool is_clear = hand.verdict == Verdict::right || hand.verdict == Verdict::mistake;
  return is_clear ? move(hand.best) : "close";
}

std::size_t ShownVerdict::bold() const {
  if (hand.played > 0) return hand.played;
  const std::vector<HandChart>& gains = hand.node.gain;
  return std::ranges::max_element(gains.begin() + 1, gains.end(), {},
                                  [&](const HandChart& of) { return of[hand.hand]; }) -
         gains.begin();
}

std::string_view ShownVerdict::lean() const {
  return hand.played == 0 ? "too tight" : hand.best == 0 ? "too loose" : "misplayed";
}

std::string_view ShownVerdict::depth() const {
  const double stack = hand.effective_stack;
  return stack <= 10   ? "up to 10 big blinds"
         : stack <= 15 ? "10 to 15 big blinds"
         : stack <= 25 ? "15 to 25 big blinds"
                       : "25 to 40 big blinds";
}

std::string ShownVerdict::players_left() const {
  const auto [least, likely, most] = hand.players_left;
  if (least == most) return for_chips ? "" : core::grouped(likely);
  return fmt::format("{} ({}-{})", core::grouped(likely), core::grouped(least),
                     core::grouped(most));
}

Seats ShownVerdict::those_in() const {
  Seats seats;
  for (const Rival& rival : hand.rivals) seats.push_back(rival.decision.seat);
  return seats;
}

Seats ShownVerdict::who_showed() const {
  Seats seats = hand.order;
  std::erase_if(seats, [&](std::size_t seat) { return hand.shown[seat].empty(); });
  return seats;
}

std::string ShownVerdict::scene() const {
  const std::string& path = hand.node.path;
  const std::size_t last = path.rfind(", ");
  return fmt::format("Hand {}, at {}{}: {} has {} and {:.1f} big blinds effective, {}.",
                     hand.position + 1, blinds_text(hand.spot),
                     for_chips ? "" : ", with " + players_left() + " left",
                     positions().player(hand.node.seat), hand.cards, hand.effective_stack,
                     last == std::string::npos ? hand.kind : "after " + path.substr(0, last));
}

std::string ShownVerdict::judgement() const {
  const std::string played = capitalised(doing(hand.node.labels[hand.played]));
  if (hand.verdict == Verdict::right) return played + " was right.";
  constexpr double kShownAsNothing = 0.005;
  const std::string better =
      hand.cost <= kShownAsNothing * hand.big_blind
          ? ""
          : fmt::format(" {} is worth {} more in {}, or {:.2f} big blinds, give or take {:.2f}.",
                        capitalised(doing(hand.node.labels[hand.best])),
                        core::grouped(hand.cost, gain_decimals(hand.big_blind)), unit(),
                        hand.cost / hand.big_blind, hand.cost_error / hand.big_blind);
  if (hand.verdict == Verdict::mistake) return played + " was a mistake." + better;
  if (hand.verdict == Verdict::close) return played + " was no clear mistake." + better;
  if (hand.verdict == Verdict::depends_on_range)
    return played + " may have been right: it loses to the guessed range, but not to a wider one.";
  return fmt::format("{} may have been right: it depends on whether {} or {} were left.", played,
                     core::grouped(hand.players_left.least), core::grouped(hand.players_left.most));
}

std::vector<std::string> ShownVerdict::assumptions() const {
  std::vector<std::string> lines;
  for (const Rival& rival : hand.rivals) {
    HandChart usual = rival.range;
    for (double& chance : usual) chance = rival.fixed ? chance : chance >= 0.25;
    lines.push_back(
        fmt::format("{} {}, {} {}: {}", positions().player(rival.decision.seat), rival.deed,
                    rival.guessed ? "which is no part of the solution; guessed as the"
                    : rival.fixed ? "fixed as"
                                  : "taken as",
                    rival.guessed ? "hands that lose least by it"
                                  : io::percent(cards::share_of(rival.range), 1) + " of hands",
                    cards::notation(usual)));
  }
  if (hand.rivals.empty())
    lines.emplace_back("Those still to act are taken to reply at their best.");
  std::vector<std::string> shown;
  for (const std::size_t seat : who_showed())
    shown.push_back(fmt::format("{} {}", positions().of(seat), hand.shown[seat]));
  if (!shown.empty()) lines.push_back(fmt::format("Cards shown: {}.", fmt::join(shown, ", ")));
  return lines;
}

}  // namespace payjump::app
