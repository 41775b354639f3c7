#include <fmt/format.h>

#include <algorithm>
#include <payjump/error.hpp>
#include <tuple>

#include "app/questions/questions.hpp"
#include "app/questions/solving.hpp"
#include "app/settings/positions.hpp"
#include "io/text/scanning.hpp"
#include "solver/tree/push_fold_tree.hpp"

namespace payjump {
namespace app {
namespace {

using solver::Node;
using solver::TableGame;

std::map<const Node*, std::vector<cards::HandRange>> fixed_ranges(
    const TableGame& table, Node& root, std::span<const FixedRange> given) {
  std::map<const Node*, std::vector<cards::HandRange>> fixed;
  for (const auto& [decision, text] : given) {
    std::vector<cards::HandRange>& ranges = fixed[&solver::node_for(table, root, decision)];
    const std::string seat = solver::nth_seat(decision.seat);
    refuse_if(!ranges.empty(), "one decision of " + seat + " is given two ranges");
    ranges.assign(2, fixed_range(text, seat));
    for (double& chance : ranges[solver::kFolds]) chance = 1 - chance;
  }
  return fixed;
}

/// In the order of PushFold::nodes.
std::vector<const solver::State*> decisions_from(const solver::State& root) {
  std::vector<const solver::State*> states;
  solver::for_each_decision(root, [&](const solver::State& state) { states.push_back(&state); });
  std::ranges::sort(states, {}, [](const solver::State* state) {
    const solver::Turns in = state->node.betting().in();
    return std::tuple(state->node.turn(), std::popcount(in), in);
  });
  return states;
}

Decision decision_in(std::string_view text, std::string_view setting, const Spot& spot,
                     const Seats& seats) {
  return Positions{spot, TableGame(spot, seats).order()}.decision_named(text, setting);
}

}  // namespace

void declare_ranges(Settings& settings, std::vector<FixedRange>& ranges, const Seats* seats,
                    std::string_view summary) {
  Setting& range = settings.add("range DECISION=RANGE", {}, summary);
  range.repeats = true;
  range.read = [](const std::string& text) {
    refuse_if(!io::mentions(text, "="),
              "`range` is " + io::cited(text) + ", but it must name a seat, as in BTN=40%");
  };
  range.read_in_spot = [&ranges, seats](const std::string& text, const io::Reading& read) {
    const std::size_t equals = text.rfind('=');
    ranges.push_back({decision_in(text.substr(0, equals), "`range`", read.spot,
                                  seats != nullptr ? *seats : Seats()),
                      text.substr(equals + 1)});
  };
}

void declare(Settings& settings, PushFoldOptions& options) {
  settings.seats(options.seats);
  settings
      .add("decision SEAT[:IN,IN]", {},
           "Chart one decision: a seat by number, name or position, and who is all in before it")
      .read_in_spot = [&](const std::string& text, const io::Reading& read) {
    options.focus = decision_in(text, "`decision`", read.spot, options.seats);
  };
  declare_ranges(settings, options.ranges, &options.seats,
                 "Fix a decision, as BTN=40% or BB:BTN='77+ AJ+'; the others reply to it");
  declare_solving(settings, options);
  declare(settings, options.future);
}

void check(const PushFoldOptions& options) {
  check(Model{.for_chips = options.for_chips, .future = options.future});
  check_effort(options.accuracy, options.time_limit);
}

}  // namespace app

std::string hand_name(std::size_t hand) {
  if (hand >= cards::kHands)
    throw InvalidInput(fmt::format("there is no hand {}: they run from 0 to 168", hand));
  return cards::hand_name(hand);
}

std::string range_notation(const HandChart& play) {
  if (!std::ranges::all_of(play, [](double chance) { return chance >= 0 && chance <= 1; }))
    throw InvalidInput("a hand's chance of being played must be from 0 to 1");
  return cards::notation(play);
}

PushFold push_fold(const Spot& spot, const PushFoldOptions& options, DiagnosticSink sink) {
  using namespace app;
  check(options);
  const solver::Effort effort = effort_of(options);
  const TableGame table(spot, options.seats);
  Node root = solver::push_fold_tree(table.posting());
  auto fixed = fixed_ranges(table, root, options.ranges);
  const solver::Turns away = turns_away(spot, table);
  const Node* const focus =
      options.focus ? &solver::node_for(table, root, *options.focus) : nullptr;

  const Leaves leaves(spot, table, options.seats, options.for_chips, options.future, effort, sink);
  if (options.future.hands == 0)
    table.warn_of_depth(sink, focus != nullptr ? &focus->betting() : nullptr);
  const solver::Game game{.root = root,
                          .stakes = leaves.stakes(),
                          .fixed = std::move(fixed),
                          .away = away,
                          .focus = focus,
                          .chain = nullptr};
  PushFold result;
  const solver::Solution solution = solve_hand(table, game, effort, result, sink);
  for (const solver::State* state : decisions_from(*solution.root)) {
    if (&state->node == focus) result.focus = result.nodes.size();
    const auto [play, gain, error] = SolvedAction(game, *state, solver::kEnters);
    result.nodes.push_back({solver::decision_at(table, state->node.betting()), state->is_fixed,
                            state->reach, cards::share_of(play), play, gain, error});
  }
  result.future_hands = leaves.future_hands();
  if (focus != nullptr) remark_on_focus({spot, result.order}, game, *solution.root, sink);
  return result;
}

}  // namespace payjump
