// Every result, as Python sees it. One entry gives an attribute its value, type and docstring.
#include <algorithm>

#include "bindings/python/native.hpp"

// An attribute: computed from the struct, `it`; its member of that name; or a matrix of seats.
#define GET(name, ...) #name, [](auto& it) { return __VA_ARGS__; }
#define OWN(member) GET(member, it.member)
#define GRID(name, path) GET(name, array_from(it.path, it.all_in.seats))

namespace payjump::python {
namespace {

/// The rows of its values, or 0 if they are one list.
std::size_t rows(const auto& it) {
  if constexpr (requires { it.stacks; }) return it.stacks.size() / 2;
  if constexpr (requires { it.top; }) return it.in_the_money.size();
  return 0;
}

std::optional<Array> if_any(std::vector<double> values, std::size_t rows = 0) {
  return values.empty() ? std::nullopt : std::optional(array_from(std::move(values), rows));
}

Names hand_names(const SolvedHand& /*solution*/) {
  Names names(HandChart().size());
  for (std::size_t hand = 0; hand < names.size(); ++hand) names[hand] = hand_name(hand);
  return names;
}

/// Makes and exports the class for the struct T.
template <class T>
struct Class : nb::class_<Result<T>, Record> {
  Class(nb::module_& m, const char* name, const char* doc) : Class::class_(m, name, doc) {
    m.attr("__all__").attr("append")(name);
    this->def("__setstate__", [](Result<T>* it, nb::dict& all) { new (it) Result<T>{{all}}; });
  }

  /// `get` may move from the struct what no later one reads.
  Class& add(const char* name, auto get, const char* doc) {
    Result<T>::getters.emplace_back(name, [get](T& it) { return nb::cast(to_python(get(it))); });
    using Typed = nb::typed<nb::object, decltype(to_python(get(std::declval<T&>())))>;
    this->def_prop_ro(
        name, [name](const Result<T>& it) { return Typed(nb::object(it.members[name])); }, doc);
    return *this;
  }

  // Attributes that several results share.

  /// The call fills them in, since it has the spot.
  Class& with_names() {
    return add(
        "names", [](T&) { return Names(); }, "Those of its players, or none.");
  }

  Class& with_future() { return with_names().add(OWN(future_hands), "The depth finished."); }

  Class& with_equities() {
    return with_future()
        .add(GET(equities, array_from(it.values.totals(), rows(it))), "Prizes and bounties.")
        .add(GET(prizes, array_from(it.values.prizes, rows(it))), "The part that is prizes.")
        .add(GET(bounties, if_any(it.values.bounties, rows(it))), "The rest; None without them.");
  }

  Class& with_places() {
    return with_names()
        .add(GET(values, array_from(std::move(it.values), rows(it))), "By `[player, place]`.")
        .add(OWN(in_the_money), "Each player's chance of a prize above 0, whatever `top` was.");
  }

  Class& with_method() {
    return add(GET(method, it.sampled ? "montecarlo" : to_string(it.method)), "That which ran.")
        .add(OWN(tolerance), "The error that it promises, which for places is absolute.")
        .add(GET(summary, it.sampled), "What was sampled, if anything.")
        .add(GET(standard_errors, if_any(it.standard_errors, rows(it))), "Of what was sampled.");
  }

  Class& with_solved_hand() {
    return with_names()
        .add(GET(hands, hand_names(it)), "The chart, row by row: 'AA', 'AKs' and so on to '22'.")
        .add(OWN(order), "The seats that are dealt in, in order of action.")
        .add(OWN(focus), "Where in `nodes` the decision is that was asked about, if any.")
        .add(OWN(equities), "What the hand is worth to each of the table's seats.")
        .add(OWN(equities_before), "What each has before it.")
        .add(OWN(big_blind), "What one is worth, of the money that is still played for.")
        .add(OWN(exploitability), "What all seats' best replies would win a hand, in big blinds.")
        .add(OWN(samples), "The deals that it took; 0 for two seats, whose every deal is counted.")
        .add(OWN(stopped_by), "'target_error' at its accuracy, or 'time_limit' or 'interrupted'.");
  }

  Class& with_sampling() {
    return add(GET(standard_errors, array_from(it.standard_errors, rows(it))), "Of the values.")
        .add(OWN(summary), "What was sampled.");
  }
};

std::string script_of(const Record& it) {
  EquityMap map;
  map.behind = nb::cast<decltype(map.behind)>(it.members["behind"]);
  map.pot = nb::cast<double>(it.members["pot"]);
  map.pot_values = nb::cast<decltype(map.pot_values)>(it.members["pot_values"]);
  map.chip_unit = nb::cast<double>(it.members["chip_unit"]);
  map.stacks = nb::cast<std::vector<double>>(it.members["stacks"].attr("ravel")());
  map.values.prizes = nb::cast<std::vector<double>>(it.members["equities"].attr("ravel")());
  map.chips_per_prize = nb::cast<std::optional<double>>(it.members["chips_per_prize"]);
  return pio_script(map);
}

std::string flop_script_of(const Record& it) {
  Flop flop;
  flop.pot = nb::cast<double>(it.members["pot"]);
  flop.behind = nb::cast<std::vector<double>>(it.members["behind"]);
  flop.ranges = nb::cast<std::vector<HandChart>>(it.members["ranges"]);
  const nb::object map = it.members["map"];
  return pio_script(flop) + (map.is_none() ? "" : script_of(nb::cast<const Record&>(map)));
}

Names pio_ranges(const Flop& flop) {
  Names ranges(flop.ranges.size());
  std::ranges::transform(flop.ranges, ranges.begin(), pio_range);
  return ranges;
}

auto node_of(const Record& it, nb::handle seat, const nb::args& all_in) {
  const nb::object sorted = nb::builtins()["sorted"];
  for (const nb::handle node : it.members["nodes"]) {
    if (node.attr("seat").equal(seat) && sorted(node.attr("all_in")).equal(sorted(all_in)))
      return nb::borrow(node);
  }
  throw InvalidInput("seat {!r} has no decision with {} all in"_s.format(seat, all_in).c_str());
}

nb::str repr_of(nb::pointer_and_handle<Record> it) {
  nb::list parts;
  for (const auto& [name, value] : it.p->members) parts.append("{}={!r}"_s.format(name, value));
  return "{}({})"_s.format(it.h.type().attr("__name__"), ", "_s.attr("join")(parts));
}

}  // namespace

void bind_results(nb::module_& m) {
  nb::class_<Record> record(m, "Record");
  record.def("__repr__", &repr_of).def("__getstate__", [](Record& it) { return it.members; });

  Class<SamplingProgress>(m, "SamplingProgress", "What an observer is told.")
      .add(OWN(samples), "Tournaments sampled so far.")
      .add(OWN(seconds), "Since the call began.")
      .add(OWN(seconds_left), "An estimate, until the nearest limit.");
  Class<SamplingSummary>(m, "SamplingSummary", "What a sampling call did.")
      .add(OWN(estimator), "'conditional' or 'plain'.")
      .add(OWN(samples), "Asking for as many with the same seed gives the same result.")
      .add(OWN(seed), "As it was given.")
      .add(OWN(stopped_by), "'samples', 'target_error', 'time_limit' or 'interrupted'.")
      .def("__eq__", [](nb::handle it, nb::handle other) { return repr(it).equal(repr(other)); })
      .def("__hash__", [](Record& it) { return nb::hash(it.members["seed"]); });
  Class<SampledEquities>(m, "SampledEquities", "The result of `sample_equities`.")
      .with_names()
      .with_sampling()
      .add(OWN(values), "Each player's estimated prize.");
  Class<SampledPlaces>(m, "SampledPlaces", "The result of `sample_places`.")
      .with_places()
      .with_sampling()
      .add(OWN(in_the_money_errors), "The standard errors of `in_the_money`.");
  Class<SpotPlaces>(m, "PlaceProbabilities", "Each player's chance of each place.")
      .with_places()
      .with_method()
      .add(GET(in_the_money_errors, if_any(it.in_the_money_errors)), "If it was sampled.")
      .add(GET(standard_deviations, if_any(it.standard_deviations)),
           "Of the chosen seats' prizes.");
  Class<SpotEquities>(m, "SpotEquities", "Those of the stacks and then of the others.")
      .with_equities()
      .with_method()
      .add(GET(icm, it.icm ? if_any(it.icm->totals()) : std::nullopt), "Less a future, if any.");
  Class<Deal>(m, "Deal", "The prizes left, split to the cent.")
      .with_future()
      .add(OWN(amounts), "What each takes. One who has busted is no party to the deal, and has 0.")
      .add(OWN(left_to_play_for), "`leave`, and whatever the unit does not divide.");

  Class<Bubble>(m, "BubbleFactors",
                "Matrices by `[hero, villain]`, NaN on the diagonal and where the hero has "
                "next to nothing to gain, as with a satellite seat locked up.")
      .with_equities()
      .add(GRID(prize_factors, for_prizes_alone.value_or(it.all_in).factors), "Without bounties.")
      .add(GRID(factors, all_in.factors), "What the hero loses, over what they gain by winning.")
      .add(GRID(break_even, all_in.break_even), "The chance of winning that breaks even.")
      .add(GRID(risk_premiums, all_in.risk_premiums), "`break_even` less one half.")
      .add(GET(chip_values, if_any(it.chip_values, it.all_in.seats)), "None with a future.");
  Class<CallPrice>(m, "CallPrice", "Rows are fold, win and lose; columns hero and villain.")
      .with_equities()
      .add(GET(stacks, array_from(it.stacks, rows(it))), "After the hand.")
      .add(OWN(needed_by_chips), "The chance of winning that makes a call as good as a fold.")
      .add(OWN(needed_by_icm), "That for money; None where winning and losing are too close.");
  Class<EquityMap>(m, "EquityMap", "A row for each point, and a column for each player.")
      .with_equities()
      .add(GET(stacks, array_from(it.stacks, rows(it))), "After the pot.")
      .add(OWN(behind), "The two stacks that are not in the pot.")
      .add(OWN(pot), "What is in the middle.")
      .add(OWN(pot_values), "What winning it is worth to each over losing it.")
      .add(OWN(chip_unit), "The chips that each 1 of the stacks and the pot stands for.")
      .add(OWN(max_error), "The most that a line between two points is out by; None with a step.")
      .add(OWN(chips_per_prize), "What the equities were scaled by, if they are in chips.")
      .def("pio_script", &script_of, "PioSOLVER's commands; the first player is out of position.");
  Class<FlopSpot>(m, "FlopSpot", "The result of `read_flop`.")
      .add(GET(spot, python_spot(it.spot)), "With the stacks behind.")
      .add(OWN(first), "The seat that is out of position.")
      .add(OWN(second), "The other.")
      .add(OWN(pot), "With the antes.");
  Class<Stage>(m, "Stage", "An event with so many players left.")
      .add(OWN(players_left), "How many.")
      .add(OWN(average_stack), "In chips.")
      .add(OWN(average_equity), "What such a stack is worth.")
      .add(OWN(bubble_factor), "Between two of them; None where there is nothing to gain.")
      .add(OWN(risk_premium), "Likewise.")
      .add(OWN(starting_stack_equity), "What one of those left is worth with a starting stack.");
  Class<Score>(m, "Score", "How one method did on one spot. An APD is in percent.")
      .add(OWN(group), "As 'published' or 'satellites'.")
      .add(OWN(spot), "The shapes of its stacks and its ladder.")
      .add(OWN(players), "In the field.")
      .add(OWN(paid), "Its places.")
      .add(OWN(method), "'yours', or one of payjump's.")
      .add(OWN(mean_apd), "The players' mean absolute deviation from the precise reference.")
      .add(OWN(max_apd), "The worst player's.")
      .add(OWN(published_mean_apd), "What HoldemResources published for its like method.")
      .add(OWN(published_max_apd), "Likewise.");

  Class<ShowdownEquities>(m, "ShowdownEquities", "The result of `showdown`, for each range.")
      .add(OWN(equities), "Shares of the pot.")
      .add(OWN(wins), "The chance of the whole pot.")
      .add(OWN(ties), "The chance of a part of it.")
      .add(OWN(combos), "The pairs of cards that the board and the dead cards leave, by weight.")
      .add(GET(standard_errors, if_any(it.standard_errors)), "Of the equities, if sampled.")
      .add(OWN(samples), "0 if every deal was counted.");
  Class<PushFoldNode>(m, "PushFoldNode", "One decision. Its arrays follow `PushFold.hands`.")
      .add(GET(seat, it.decision.seat), "Who decides.")
      .add(GET(all_in, it.decision.all_in), "The earlier seats that are in, in order of action.")
      .add(OWN(fixed), "Its range was given.")
      .add(OWN(reach), "The chance that a hand comes to this decision.")
      .add(OWN(share), "The part of all combos that goes all in.")
      .add(GET(range, range_notation(it.play)), "`play` in range notation.")
      .add(OWN(play), "The chance of going all in.")
      .add(OWN(gain), "What all in is worth over folding, in money.")
      .add(OWN(gain_error), "Its standard error, which covers what another seed would give.");
  Class<PushFold>(m, "PushFold", "The result of `Spot.push_fold`.")
      .with_solved_hand()
      .add(OWN(future_hands), "The depth finished.")
      .add(OWN(nodes), "Every decision.")
      .def("node", &node_of, "seat"_a, "all_in"_a,
           "A seat's decision when just these are in before it.",
           nb::sig("def node(self, seat: int, *all_in: int) -> PushFoldNode"));
  Class<PreflopNode>(m, "PreflopNode", "One decision. Its matrices are by `[action, hand]`.")
      .add(OWN(seat), "Who decides.")
      .add(OWN(line), "Each earlier move, as a seat and an action.")
      .add(OWN(path), "The line and the seat in words, as `Spot.preflop` takes its `line`.")
      .add(OWN(fixed), "Its ranges were given.")
      .add(OWN(reach), "The chance that a hand comes to this decision.")
      .add(OWN(held), "The seat's range here, scaled so that its most likely hand has 1.")
      .add(OWN(actions), "'fold', 'call' or the amount raised to.")
      .add(OWN(labels), "As 'limp', 'raise to 1,000' and 'all in'.")
      .add(OWN(shares), "Of the combos that are held.")
      .add(OWN(play), "The chance of each action.")
      .add(OWN(gain), "What it is worth over the first action, in money.")
      .add(OWN(gain_error), "Its standard error.");
  Class<Flop>(m, "Flop", "What a postflop solver needs. Its players are from the first to act.")
      .add(OWN(path), "The line in words.")
      .add(OWN(reach), "The chance that a hand comes to it.")
      .add(OWN(pot), "With the antes.")
      .add(OWN(seats), "Of the players.")
      .add(OWN(behind), "Their stacks.")
      .add(OWN(ranges), "By `[player, hand]`.")
      .add(GET(pio_ranges, pio_ranges(it)), "As 'AA,AKs:0.5'.")
      .add(OWN(map), "For two players, unless the hand is played for chips.")
      .def("pio_script", &flop_script_of, "PioSOLVER's commands for all of that.");
  Class<Preflop>(m, "Preflop", "The result of `Spot.preflop`.")
      .with_solved_hand()
      .add(OWN(nodes), "Those first in, named, or met in one hand of 10,000.")
      .add(OWN(flop), "If the `line` ends at one.");
  Class<PlayersLeft>(m, "PlayersLeft", "How many were still playing. All are 0 for chips.")
      .add(OWN(least), "The fewest that there may have been.")
      .add(OWN(likely), "The count that the hand was priced with.")
      .add(OWN(most), "The most that there may have been.");
  Class<Rival>(m, "Rival", "What a verdict takes a player to hold who has put chips in.")
      .add(GET(seat, it.decision.seat), "Who it is.")
      .add(OWN(deed), "Their last move, as 'raises to 1,000'.")
      .add(OWN(fixed), "Their range was given.")
      .add(OWN(guessed), "The solution all but never does it; these hands lose least by it.")
      .add(OWN(reach), "The chance that a hand comes to their decision.")
      .add(OWN(range), "By hand, scaled so that the most likely has 1.");
  Class<ReviewedHand>(m, "ReviewedHand", "One decision of the hero's before the flop.")
      .add(OWN(position), "In the history, from 0.")
      .add(OWN(id), "The room's own.")
      .add(OWN(tournament), "Likewise.")
      .add(GET(spot, python_spot(it.spot)), "The tournament before the hand.")
      .add(OWN(players_left), "As they were estimated.")
      .add(OWN(order), "As in `PushFold`.")
      .add(OWN(big_blind), "As in `PushFold`.")
      .add(OWN(exploitability), "Of the play from this decision on.")
      .add(OWN(node), "The hero's decision.")
      .add(OWN(kind), "As 'first in' or 'against a raise'.")
      .add(OWN(effective_stack), "In big blinds.")
      .add(OWN(rivals), "Those who are in.")
      .add(OWN(shown), "Each other seat's cards, or '' if they were not shown.")
      .add(OWN(cards), "As 'Kh7c'.")
      .add(OWN(hand), "Their place in the node's arrays.")
      .add(OWN(played), "The hero's action, among the node's.")
      .add(OWN(best), "The best one.")
      .add(OWN(verdict), "'right', 'close', 'mistake', or what it depends on.")
      .add(OWN(cost), "The money that the choice lost; 0 if it was the best.")
      .add(OWN(cost_error), "Its standard error, with that of the game after the flop.");
  Class<PassedHand>(m, "PassedHand", "A hand that has no verdict.")
      .add(OWN(position), "In the history, from 0.")
      .add(OWN(id), "The room's own.")
      .add(OWN(reason), "One of a few phrases, so that they can be counted.");
  Class<Review>(m, "Review", "The result of `review`.")
      .add(OWN(decisions), "The mistakes first, from the costliest.")
      .add(OWN(passed_over), "The other hands, in order.");
}

}  // namespace payjump::python
