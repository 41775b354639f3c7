#include "io/read/spot_options.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <payjump/error.hpp>
#include <utility>

#include "core/amounts.hpp"
#include "core/limits.hpp"
#include "core/numeric/decimal.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "io/read/formats/hrc.hpp"
#include "io/read/formats/json.hpp"
#include "io/read/source.hpp"
#include "io/read/values/number_column.hpp"
#include "io/read/values/seat_names.hpp"
#include "io/read/values/typed_list.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// What the stacks are counted in.
struct ChipUnit {
  double big_blind = 0;       ///< Among the stacks, or 0 if that is not known.
  bool is_big_blind = false;  ///< If so, no amount in chips can stand beside them.
};

[[noreturn]] void ask_for_blinds(const std::string& chips) {
  throw InvalidInput(Diagnostic::refusal(
      "needs_blinds", "the stacks are in big blinds, and " + chips + " in chips; give `blinds`",
      {{"blinds"}}));
}

/// All the chips in play, where the options say.
std::optional<double> chips_in_play(const ReadOptions& options, std::size_t players,
                                    ChipUnit unit) {
  if (options.starting_stack && !options.entrants)
    throw InvalidInput("`starting_stack` needs `entrants`", {{"entrants"}});
  if (options.average_stack && options.total_chips) {
    throw InvalidInput("give `average_stack` or `total_chips`, not both",
                       {{"average_stack"}, {"total_chips"}});
  }
  const auto times = [&](double count, const std::string& option, const std::string& text) {
    if (unit.is_big_blind && !is_in_big_blinds(text))
      ask_for_blinds(option + ", having no BB after it, is");
    return count * chips_in_option(option, text, options.decimal, unit.big_blind);
  };
  // The first two count any rebuys.
  if (options.total_chips) return times(1, "`total_chips`", *options.total_chips);
  if (options.average_stack) return times(players, "`average_stack`", *options.average_stack);
  if (!options.starting_stack) return std::nullopt;
  if (is_in_big_blinds(*options.starting_stack))
    throw InvalidInput("`starting_stack` must be in chips", {{"starting_stack"}});
  return times(*options.entrants, "`starting_stack`", *options.starting_stack);
}

void size_the_field(Spot& spot, const ReadOptions& options, ChipUnit unit, DiagnosticSink sink) {
  if (!options.players_left && !options.average_stack && !options.total_chips &&
      !options.starting_stack)
    return;
  const double seen = core::total(spot.stacks) + options.pot;
  const auto is_all = [&](double chips) { return std::abs(chips - seen) <= seen * kChipsRounded; };
  if (!options.players_left && spot.other_players() == 0 &&
      (options.average_stack || !is_all(chips_in_play(options, 0, unit).value()))) {
    throw InvalidInput(
        std::string(options.average_stack ? "`average_stack` needs"
                                          : "the stacks are not all the chips in play, so give") +
            " `players_left`",
        {{"players_left"}});
  }
  if (options.players_left > options.entrants.value_or(UINT64_MAX))
    throw InvalidInput("`players_left` is more than `entrants`", {{"players_left"}, {"entrants"}});
  const std::size_t listed = spot.stacks.size();
  const std::size_t players = core::saturated(options.players_left.value_or(spot.players()));
  if (players < listed || players > core::kMaxPlayers) {
    throw InvalidInput("`players_left` is " +
                       std::to_string(options.players_left.value_or(players)) +
                       ", but it counts the " + core::counted(listed, "listed stack") +
                       " too, and is at most " + core::grouped(core::kMaxPlayers));
  }
  const std::optional<double> chips = chips_in_play(options, players, unit);
  spot.others_unknown = false;
  if (!chips && players == spot.players()) return;
  if (!chips && players > listed) {
    throw InvalidInput("`players_left` needs `average_stack` or `total_chips`, to give the " +
                           core::counted(players - listed, "other player") + " their chips",
                       {{"average_stack"}, {"total_chips"}});
  }

  if (players == listed && !is_all(chips.value_or(seen))) {
    throw InvalidInput("the field is said to have " + core::spelled(chips.value_or(seen)) +
                       " chips, but the listed stacks" + (options.pot > 0 ? " and the pot" : "") +
                       " have " + core::spelled(seen) + " and there are 0 other players");
  }
  if (!spot.others.empty()) {
    sink.note("overridden", "the options size the field, so the spot's " +
                                core::counted(spot.others.size(), "other stack") +
                                " give way; leave the options out to use them");
  }
  analysis::set_field(spot, players, chips.value_or(seen));
}

/// One amount or several. "1,000" can be no list, so it is one amount.
std::vector<double> typed_amounts(const std::string& setting, const std::string& value,
                                  const ReadOptions& options) {
  const Source source = source_of(setting, value);
  const std::string_view text = trimmed(source.text);
  if (text.starts_with('[')) return numbers_of(parse_json(text), setting);
  const bool is_one =
      numeral_in(text) && (options.decimal == ',' || mentions_any(text, {",00", " 00"}));
  if (is_one) return {amount_in_option(source.name, source.text, options.decimal)};
  TypedList list = read_typed_list(source, "amount", options.decimal);
  if (list.style.measure > Measure::money) source.refuse(0, cited(text) + " is not money or chips");
  return std::move(list.amounts);
}

void set_bounties(Spot& spot, const ReadOptions& options) {
  if (options.no_bounties)
    throw InvalidInput("give `bounties` or `no_bounties`, not both",
                       {{"bounties"}, {"no_bounties"}});
  if (spot.stacks.empty()) throw InvalidInput("`bounties` needs stacks to put them on");
  spot.bounties = typed_amounts("`bounties`", options.bounties.value(), options);
  if (spot.bounties.size() == 1) {
    const double each = spot.bounties.front();
    spot.bounties.assign(spot.stacks.size(), each);
    if (spot.other_players() > 0 || spot.others_unknown) spot.others_bounty = each;
  } else if (spot.bounties.size() != spot.stacks.size()) {
    throw InvalidInput("`bounties` lists " + core::counted(spot.bounties.size(), "amount") +
                       " for " + core::counted(spot.stacks.size(), "stack") +
                       "; give one for each, or one for everyone with no comma in it");
  }
}

/// An envelope is worth their mean to whoever draws it, so it is a plain knockout. Until they
/// start, all of each bounty stays in play.
void set_mystery_bounties(Spot& spot, const ReadOptions& options, DiagnosticSink sink) {
  if (!options.mystery_pool || !options.mystery_from) {
    throw InvalidInput("mystery bounties need both `mystery_pool` and `mystery_from`",
                       {{options.mystery_pool ? "mystery_from" : "mystery_pool"}});
  }
  if (options.bounties || options.others_bounty || options.progressive || options.no_bounties)
    throw InvalidInput("`mystery_pool` sets every bounty, so give no other option about them");
  const double pool = amount_in_option("`mystery_pool`", *options.mystery_pool, options.decimal);
  if (spot.others_unknown || spot.stacks.empty()) return;
  if (std::ranges::count(spot.stacks, 0) > 0)
    throw InvalidInput(
        "`mystery_pool` is what is left after every knockout, so take out the stack of 0");
  const std::size_t players = analysis::live_players(spot);
  const double each = pool / players;
  const bool have_started = players <= *options.mystery_from;
  spot.bounties.assign(spot.stacks.size(), each);
  spot.others_bounty = spot.other_players() > 0 ? std::optional(each) : std::nullopt;
  spot.progressive = have_started ? 0 : 1;
  sink.note("mystery",
            have_started
                ? "a knockout draws an envelope, worth " + core::grouped(each, 2) + " on average"
                : "a knockout pays nothing until " +
                      core::counted(*options.mystery_from, "player") + " are left");
}

void set_skill(Spot& spot, const ReadOptions& options) {
  std::string_view text = options.skill.value();
  if (!mentions(text, "=")) {
    spot.skill = typed_amounts("`skill`", options.skill.value(), options);
    if (spot.skill.size() == spot.stacks.size()) return;
    throw InvalidInput("`skill` lists " + core::counted(spot.skill.size(), "factor") + " for " +
                       core::counted(spot.stacks.size(), "stack") +
                       "; give one for each, or name some, as in 2=1.2");
  }
  spot.skill.resize(spot.stacks.size(), 1);
  const char separator = mentions(text, ";") || options.decimal == ',' ? ';' : ',';
  for (Seats named; !text.empty();) {
    const std::size_t seat = seat_named(spot, take_until(text, '='), "`skill`");
    const std::string factor(take_until(text, separator));
    if (mentions(factor, "="))
      throw InvalidInput("`skill` needs a '" + std::string(1, separator) + "' between its players");
    if (std::ranges::count(named, seat) > 0)
      throw InvalidInput("`skill` has seat " + std::to_string(seat + 1) + " twice");
    named.push_back(seat);
    spot.skill[seat] = amount_in_option("`skill`", factor, options.decimal);
  }
}

/// The button, and what is true of its one hand alone.
void take_deal(Spot& spot, const Spot& given) {
  spot.button = given.button;
  spot.dead_small_blind = given.dead_small_blind;
  spot.not_dealt_in = given.not_dealt_in;
  spot.away = given.away;
}

void set_posting(Spot& spot, const ReadOptions& options) {
  Blinds& blinds = spot.blinds;
  if (options.blinds)
    blinds = typed_level("`blinds`", *options.blinds, options).in_place_of(blinds);
  if (options.ante)
    blinds.ante = chips_in_option("`ante`", *options.ante, options.decimal, blinds.big);
  if (options.big_blind_ante)
    blinds.big_blind_ante =
        chips_in_option("`big_blind_ante`", *options.big_blind_ante, options.decimal, blinds.big);
  if (!options.button) return;
  const std::size_t button = seat_named(spot, *options.button, "`button`");
  if (spot.button && spot.button != button) take_deal(spot, {});  // it is another hand
  spot.button = button;
}

/// Turns stacks that are in big blinds into chips, if the blinds say how.
ChipUnit count_in_chips(Spot& spot, bool in_big_blinds, DiagnosticSink sink) {
  const double big = spot.blinds.big;
  if (in_big_blinds && big == 0) {
    if (spot.other_players() > 0 || !spot.stacks_before.empty())
      ask_for_blinds("the rest of the spot is");
    return {1, true};
  }
  if (in_big_blinds) {
    for (double& stack : spot.stacks) stack = core::without_noise(stack * big);
    sink.note("big_blinds",
              "the stacks are in big blinds, of " + core::spelled(big) + " chips each");
  }
  return {big, false};
}

/// Stacks that could not even post the small blind were meant in another unit.
void check_stacks_fit_blinds(const Spot& spot) {
  const bool are_tiny = !spot.stacks.empty() && std::ranges::max(spot.stacks) < spot.blinds.small;
  if (!are_tiny && !(spot.unseen && spot.unseen->average < spot.blinds.small)) return;
  throw InvalidInput(Diagnostic::refusal(
      "tiny_stacks",
      std::string(are_tiny ? "every stack" : "the others' average") +
          " is below the small blind; write an amount in big blinds as 25 BB, or mend `blinds`",
      {{"blinds"}}));
}

void apply_options(Spot& spot, const ReadOptions& options, DiagnosticSink sink) {
  if (options.spread) {
    if (!spot.unseen) {
      throw InvalidInput(
          options.players_left
              ? "`spread` is for a generated field, but every player's stack is listed"
              : "`spread` is for a generated field; give `players_left`",
          {{options.players_left ? "spread" : "players_left"}});
    }
    spot.unseen->spread = *options.spread;
  }
  if (options.mystery_pool || options.mystery_from) set_mystery_bounties(spot, options, sink);
  if (options.bounties) set_bounties(spot, options);
  if (options.skill) set_skill(spot, options);
  if (options.progressive) spot.progressive = options.progressive;
  if (options.others_bounty) {
    spot.others_bounty =
        amount_in_option("`others_bounty`", *options.others_bounty, options.decimal);
  }
  if (options.no_bounties) {
    spot.bounties.clear();
    spot.others_bounty.reset();
    spot.progressive.reset();
  }
  if (options.no_bounties || !spot.bounties.empty()) spot.bounties_unknown = false;
}

}  // namespace

analysis::WrittenLevel typed_level(const std::string& setting, const std::string& text,
                                   const ReadOptions& options) {
  const std::vector<double> posts = typed_amounts(setting, text, options);
  if (posts.size() < 2 || posts.size() > 3 || posts[1] <= 0) {
    throw InvalidInput(setting + " is " + cited(text) +
                       ", but it must be small/big, as in 200/400, or small/big/ante");
  }
  return {posts[0], posts[1], posts.size() == 3 ? std::optional(posts[2]) : std::nullopt};
}

std::optional<double> stated_chips(const ReadOptions& options, double big_blind) {
  if (options.average_stack && !options.players_left)
    throw InvalidInput("`average_stack` needs `players_left`", {{"players_left"}});
  return chips_in_play(options, core::saturated(options.players_left.value_or(0)), {big_blind});
}

void override_stacks(Spot& spot, Spot given, const ReadOptions& options, DiagnosticSink sink) {
  if (!given.names.empty() && !spot.names.empty() && given.names != spot.names) {
    if (!spot.bounties.empty() && given.bounties.empty() && !options.bounties &&
        !options.no_bounties) {
      throw InvalidInput(
          Diagnostic::refusal("needs_bounties",
                              "`stacks` names other players than the spot, whose bounties do not "
                              "fit them; give `bounties`, or `no_bounties`",
                              {{"bounties"}, {"no_bounties", "true"}}));
    }
    if (!spot.skill.empty() && given.skill.empty())
      sink.note("overridden",
                "`stacks` names other players than the spot, so its skill is left out");
    spot.skill.clear();
    spot.bounties.clear();
    spot.stacks_before.clear();
    take_deal(spot, {});
  }
  spot.stacks = std::move(given.stacks);
  if (spot.unseen) spot.unseen->total_chips.reset();  // which counted the old stacks
  spot.before_posting = given.before_posting;
  spot.other_game |= given.other_game;
  if (given.blinds != Blinds()) spot.blinds = given.blinds;
  if (given.button || given.before_posting) take_deal(spot, given);
  spot.bounties_unknown |= given.bounties_unknown;
  if (!given.names.empty()) spot.names = std::move(given.names);
  if (!given.stacks_before.empty()) spot.stacks_before = std::move(given.stacks_before);
  if (!given.bounties.empty()) spot.bounties = std::move(given.bounties);
  if (!given.skill.empty()) spot.skill = std::move(given.skill);
  if (given.others_bounty) spot.others_bounty = given.others_bounty;
  if (given.progressive) spot.progressive = given.progressive;
  if (given.other_players() > 0 || (given.others_unknown && spot.other_players() == 0)) {
    spot.others = std::move(given.others);
    spot.unseen = given.unseen;
    spot.others_unknown = given.others_unknown;
  }
}

void override_payouts(Spot& spot, const Spot& given) {
  spot.payouts = given.payouts;
  spot.bounties_unknown |= given.bounties_unknown;
  if (!spot.progressive) spot.progressive = given.progressive;
  if (spot.bounties.empty() && !spot.others_bounty && given.progressive == 0)
    spot.others_bounty = given.others_bounty;
}

bool complete(Spot& spot, const ReadOptions& options, DiagnosticSink sink, bool in_big_blinds) {
  core::check_amounts(spot.stacks, "stack");  // before they are summed
  analysis::check_pot(spot, options.pot);
  put_plain_bounty_on_all(spot);
  set_posting(spot, options);
  const ChipUnit unit = count_in_chips(spot, in_big_blinds, sink);
  size_the_field(spot, options, unit, sink);
  analysis::take_pot_from_others(spot, options.pot);
  apply_options(spot, options, sink);
  analysis::check_values(spot);
  if (options.blinds) check_stacks_fit_blinds(spot);
  while (spot.payouts.size() > 1 && spot.payouts.back() == 0) spot.payouts.pop_back();
  analysis::warn_of_odd_ladder(spot, options.players_left.has_value(), sink);
  return unit.is_big_blind;
}

}  // namespace payjump::io
