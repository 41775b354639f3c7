#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <payjump/line.hpp>
#include <payjump/map.hpp>
#include <payjump/pushfold.hpp>
#include <string>
#include <vector>

// A line in words is as the command takes it: "CO raises, BTN all in". Seats that it passes over
// fold, and it may end in a seat, or in "flop". A seat is a position, a name or a number from 1.

namespace payjump {

/// Replaces the menu of the decision after a line, which has every fold.
struct GivenMenu {
  Line line;
  std::vector<Action> actions;
};

struct FixedAction {
  std::string line;   ///< In words. Its last move is the action.
  std::string range;  ///< As in FixedRange.
};

struct PreflopOptions {
  Seats seats = {};  ///< As in PushFoldOptions.

  Sizes sizes = {};

  /// A line that never comes up is passed over.
  std::vector<GivenMenu> tree = {};

  /// Their decisions are played as given, and the others reply. Hands that no range has take the
  /// first action that has none.
  std::vector<FixedAction> ranges = {};

  /// In words: a decision or a flop to solve closely, however rare. An action in it, or in
  /// `ranges`, that the sizes do not offer is put on the menu.
  std::optional<std::string> line = std::nullopt;

  // As in PushFoldOptions.
  bool for_chips = false;
  double accuracy = 0.005;
  std::optional<double> time_limit = std::nullopt;
  std::uint64_t seed = 0;
  unsigned threads = 0;
  std::function<bool(const SamplingProgress&)> observer = nullptr;
};

struct PreflopNode {
  std::size_t seat = 0;
  Line line;
  std::string path;  ///< The line and the seat in words, which PreflopOptions takes as its `line`.
  bool fixed = false;
  double reach = 0;  ///< The chance that a hand comes to this decision.
  HandChart held{};  ///< The seat's range here, scaled so that its most likely hand has 1.

  // By action.
  std::vector<Action> actions;
  std::vector<std::string> labels;  ///< As "limp", "raise to 1,000" and "all in".
  std::vector<bool> ends;           ///< Whether it ends the betting before the flop.
  std::vector<double> shares;       ///< Of the combos that are held.
  std::vector<HandChart> play;

  /// What it is worth over the first action, in money, and its standard error.
  std::vector<HandChart> gain;
  std::vector<HandChart> gain_error;
};

/// What a solver of the play after the flop needs.
struct Flop {
  std::string path;
  double reach = 0;
  double pot = 0;

  // By player, from the first to act.
  Seats seats;
  std::vector<double> behind;
  std::vector<HandChart> ranges;

  /// For two players, unless the hand is played for chips.
  std::optional<EquityMap> map;
};

struct Preflop : SolvedHand {
  /// Each before those that follow it: every seat's first in, every one that the options name, and
  /// every other that comes up in one hand of 10,000.
  std::vector<PreflopNode> nodes;

  std::optional<Flop> flop;  ///< If the options' line ends there.
};

/// The equilibrium of the betting before the flop. Throws InvalidInput as push_fold does, for an
/// illegal line or menu, and where two stacks have over 40 big blinds; and TooLarge for a tree that
/// would not fit in 2 GiB.
[[nodiscard]] PAYJUMP_API Preflop preflop(const Spot& spot, const PreflopOptions& options,
                                          DiagnosticSink sink);

/// Hand by hand, as PioSOLVER and others read it: "AA,AKs:0.5".
[[nodiscard]] PAYJUMP_API std::string pio_range(const HandChart& range);

/// PioSOLVER's commands for the ranges, the pot, the stack and any map. Throws InvalidInput unless
/// two players see the flop, in whole chips that Pio can count.
[[nodiscard]] PAYJUMP_API std::string pio_script(const Flop& flop);

}  // namespace payjump
