#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <payjump/preflop.hpp>
#include <payjump/read.hpp>
#include <string>
#include <vector>

namespace payjump {

struct ReviewOptions {
  /// For one hand. A seat that put chips in before the hero's last move holds its range for what it
  /// did. Any other is fixed as in PushFoldOptions.
  std::vector<FixedRange> ranges = {};

  bool for_chips = false;

  /// A decision is solved until its verdict is plain, or its standard error is under this many big
  /// blinds.
  double accuracy = 0.05;

  // As in PushFoldOptions. The time limit is for the whole review.
  std::optional<double> time_limit = std::nullopt;
  std::uint64_t seed = 0;
  unsigned threads = 0;
  std::function<bool(const SamplingProgress&)> observer = nullptr;
  FutureOptions future = {};
};

/// What a verdict takes a player to hold who has put chips in.
struct Rival {
  Decision decision;  ///< Their last, with those who were in before it.
  std::string deed;   ///< As "raises to 1,000".
  bool fixed = false;

  /// The solution all but never does it, so these are the hands that would lose least by it.
  bool guessed = false;

  double reach = 0;   ///< The chance that a hand comes to their decision.
  HandChart range{};  ///< Scaled so that its most likely hand has 1.
};

/// One decision of the hero's before the flop.
struct ReviewedHand {
  enum class Verdict {
    right,
    close,  ///< Its cost, or its lead, is within what the solver and its model can tell.
    mistake,
    depends_on_field,  ///< It is a mistake for some counts of `players_left`, and not for others.
    depends_on_range   ///< It is one against a guessed range, and not against a wider one.
  };

  std::size_t position = 0;  ///< In the history, from 0.
  std::string id;
  std::string tournament;
  Spot spot;
  PlayersLeft players_left;  ///< The spot has the likely count. All are 0 for chips.
  Seats order;               ///< As in PushFold, as is the next.
  double big_blind = 0;
  double exploitability = 0;  ///< Of the play from this decision on.

  PreflopNode node;
  std::string kind;            ///< Of decision, as "first in" or "against a raise".
  double effective_stack = 0;  ///< In big blinds.
  std::vector<Rival> rivals;
  std::vector<std::string> shown;  ///< Each other seat's cards, if they were shown.

  std::string cards;     ///< "Kh7c".
  std::size_t hand = 0;  ///< Their place in the node's charts.

  // Among the node's actions.
  std::size_t played = 0;
  std::size_t best = 0;

  Verdict verdict = Verdict::right;

  /// What the best action is worth over the hero's, in money, and its standard error. That allows
  /// for the game after the flop.
  double cost = 0;
  double cost_error = 0;
};

/// "right", "close", "mistake", "depends on the field" or "depends on a range".
[[nodiscard]] PAYJUMP_API std::string_view to_string(ReviewedHand::Verdict verdict);

struct PassedHand {
  std::size_t position = 0;
  std::string id;
  std::string reason;  ///< One of a few phrases, so that they can be counted.
};

struct Review {
  /// The mistakes first, from the costliest: in money, or for chips in big blinds.
  std::vector<ReviewedHand> decisions;

  /// Each has a move of the hero's with no verdict, or no move.
  std::vector<PassedHand> passed_over;
};

/// Judges each decision before the flop, with up to 40 big blinds effective, in the history in
/// `reading.file`, or pasted as `reading.stacks`. For money it needs the chips in play: from
/// `entrants` and `starting_stack`, from `players_left` as of the oldest hand that is reviewed, or
/// from a final table that a finishing place proves.
///
/// Throws InvalidInput as read_spot and preflop do, and for a game other than no-limit hold'em.
[[nodiscard]] PAYJUMP_API Review review(const ReadOptions& reading, const ReviewOptions& options,
                                        DiagnosticSink sink);

}  // namespace payjump
