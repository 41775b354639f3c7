#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "analysis/spot/spot.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "io/read/hands/field_sizes.hpp"
#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/session.hpp"
#include "io/read/spot_options.hpp"

namespace payjump::io {
namespace {

[[noreturn]] void ask_for_one_hand(std::string code, const std::string& cause) {
  throw InvalidInput(
      Diagnostic::refusal(std::move(code), cause + "; choose one with `hand`", {{"hand"}}));
}

void check_options_fit_every_hand(std::span<Hand* const> played, const ReadOptions& options) {
  const Spot& first = played.front()->table;
  if (options.blinds || options.ante || options.big_blind_ante || options.button)
    ask_for_one_hand("one_hand_only", "`blinds`, an ante and `button` are for one hand");
  const bool seats_change = std::ranges::any_of(
      played, [&](const Hand* hand) { return hand->table.names != first.names; });
  if (options.bounties && options.progressive > 0 && seats_change)
    ask_for_one_hand("one_hand_only", "progressive `bounties` grow, so they are for one hand");
}

void check_is_one_tournament(std::span<Hand> hands) {
  const auto tournaments = by_tournament(hands);
  if (std::ranges::count_if(tournaments, [](const auto& of) { return !sound(of).empty(); }) < 2)
    return;
  throw InvalidInput(Diagnostic::refusal(
      "several_tournaments",
      fmt::format("the hands are of {} tournaments, and `payouts` is for one; choose it with "
                  "`tournament`, or give `chips` to review them all",
                  tournaments.size()),
      choices_of_tournament(hands)));
}

/// A table that `players_left` says is the whole tournament must stay so.
void follow_one_table(std::span<Hand* const> played) {
  for (std::size_t at = 0; at < played.size(); ++at) {
    if (at > 0 && !continues(*played[at - 1], *played[at])) {
      throw InvalidInput(Diagnostic::refusal(
          "other_tables",
          fmt::format("at hand {}, players or chips have come or gone, so more were playing than "
                      "`players_left` says",
                      played[at]->position + 1),
          {{"players_left"}}));
    }
    played[at]->table.others_unknown = false;
  }
}

/// All the chips in play, as the options state them or as a proven final table shows them.
std::optional<double> chips_of(std::span<Hand* const> played, const Hand& first,
                               const ReadOptions& options) {
  const auto final_table =
      std::ranges::find_if(played, [](const Hand* hand) { return !hand->table.others_unknown; });
  const std::optional<double> stated = stated_chips(options, first.table.blinds.big);
  const Hand* const fullest = std::ranges::max(
      played, {}, [](const Hand* hand) { return core::total(hand->table.stacks); });
  const double seen =
      core::total((final_table == played.end() ? fullest : *final_table)->table.stacks);
  if (!stated) return final_table == played.end() ? std::nullopt : std::optional(seen);
  // A lobby's average is of its own moment, and later entries add to it.
  const double excess = seen / *stated - 1;
  if (options.average_stack ||
      (final_table == played.end() ? excess : std::abs(excess)) <= kChipsRounded)
    return stated;
  throw InvalidInput(Diagnostic::refusal(
      "other_chips",
      fmt::format("the field is said to have {} chips, but {} table has {}; with rebuys or "
                  "add-ons, give all the chips in play as `total_chips`",
                  core::grouped(*stated), final_table == played.end() ? "one" : "the final",
                  core::grouped(seen)),
      {{"total_chips"}}));
}

/// Gives each of a tournament's hands its count of players, where anything shows it.
void size_fields(std::span<Hand* const> played, std::span<Hand* const> chosen,
                 const ReadOptions& options) {
  const Hand& first = *chosen.front();
  if (options.players_left) {
    for (const Hand* hand : chosen) check_players_left(*hand, options.players_left);
    if (options.players_left == first.table.stacks.size()) follow_one_table(chosen);
  }
  const std::optional<double> chips = chips_of(played, first, options);
  if (options.players_left) {
    // It is refused as it would be for that one spot.
    Spot spot = first.table;
    if (chips)
      analysis::set_field(spot, std::max<std::size_t>(*options.players_left, spot.stacks.size()),
                          *chips);
    Diagnostics said_later;
    complete(spot, options, said_later);
  }
  if (!chips) return;
  estimate_players_left(played, {*chips, options.entrants, options.players_left ? &first : nullptr,
                                 static_cast<std::size_t>(options.players_left.value_or(0))});
  for (Hand* const hand : chosen) {
    if (hand->players_left.likely > 0)
      analysis::set_field(hand->table, hand->players_left.likely, *chips);
  }
}

/// The options' pool is as of the `first` hand, and each knockout since has drawn the mean
/// envelope.
void draw_envelopes(Hand& hand, const Hand& first, std::size_t start) {
  Spot& table = hand.table;
  const auto [least, likely, most] = hand.players_left;
  if (least <= start && start < most) {
    table.bounties.clear();
    table.bounties_unknown = true;
  }
  if (likely == 0 || likely > start) return;
  const double part_left =
      static_cast<double>(likely) / std::min(start, std::max(first.players_left.likely, likely));
  for (double& bounty : table.bounties) bounty *= part_left;
  if (table.others_bounty) *table.others_bounty *= part_left;
}

void complete_hand(Hand& hand, const Spot& prizes, ReadOptions options) {
  Spot& table = hand.table;
  override_payouts(table, prizes);
  options.players_left.reset();
  options.average_stack = options.total_chips = options.starting_stack = std::nullopt;
  if (!table.unseen) options.spread.reset();
  complete(table, options, hand.said);
  // That the lower prizes have been paid need not be said of every hand.
  std::erase_if(hand.said, [](const Diagnostic& said) { return said.code == "prizes_paid"; });
  if (table.unseen && !table.bounties.empty() && !table.others_bounty) {
    table.others_bounty = core::total(table.bounties) / table.bounties.size();
    hand.said.push_back(Diagnostic::note(
        "others_bounty", "the others' bounties are taken to average as the table's do",
        {{"others_bounty"}}));
  }
}

}  // namespace

void complete_tournament(std::span<Hand> hands, std::span<Hand> chosen, const Spot& prizes,
                         const ReadOptions& options, bool in_field) {
  const std::vector<Hand*> reviewed = sound(in_order_of_play(chosen));
  if (reviewed.empty()) throw ReadError(chosen.front().fault.value());
  if (reviewed.size() > 1) check_options_fit_every_hand(reviewed, options);
  if (in_field) {
    check_is_one_tournament(chosen);
    for (const std::vector<Hand*>& tournament : by_tournament(hands)) {
      if (tournament.front()->tournament == reviewed.front()->tournament)
        size_fields(sound(tournament), reviewed, options);
    }
  }
  for (Hand* const hand : reviewed) {
    complete_hand(*hand, prizes, options);
    if (options.mystery_from) draw_envelopes(*hand, *reviewed.front(), *options.mystery_from);
  }

  const auto is_sized = [](const Hand* hand) { return !hand->table.others_unknown; };
  const auto is_whole = [&](const Hand* hand) {
    return is_sized(hand) && !analysis::lacks_bounties(hand->table);
  };
  if (!in_field || std::ranges::any_of(reviewed, is_whole)) return;
  if (const auto sized = std::ranges::find_if(reviewed, is_sized); sized != reviewed.end())
    return analysis::check_bounties_complete((*sized)->table);
  const std::string seats = std::to_string(reviewed.front()->table.stacks.size());
  throw InvalidInput(Diagnostic::refusal(
      "unknown_field",
      "a hand shows one table, and others may be playing; give `entrants` and `starting_stack`, "
      "or `players_left=" +
          seats + "` if the first table is the whole tournament",
      {{"players_left", seats}, {"entrants"}}));
}

}  // namespace payjump::io
