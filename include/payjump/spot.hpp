#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <optional>
#include <payjump/bubble.hpp>
#include <payjump/deal.hpp>
#include <payjump/diagnostic.hpp>
#include <payjump/field.hpp>
#include <payjump/options.hpp>
#include <payjump/parts.hpp>
#include <payjump/sampling.hpp>
#include <payjump/table.hpp>
#include <string>
#include <vector>

namespace payjump {

/// A rest of the field whose stacks are to be generated.
struct UnseenOthers {
  std::size_t players = 0;
  double average = 0;
  double spread = 0.6;

  /// All the chips in play, if the average was found from them. A pot is then part of them, so a
  /// call that is given one finds the average again.
  std::optional<double> total_chips = std::nullopt;

  bool operator==(const UnseenOthers&) const = default;
};

/// Stands in for the stacks that nobody can see: the log-normal quantiles at (k + 1/2) / players,
/// smallest first, with this mean. `spread` is sigma. Throws InvalidInput for a mean that is not
/// positive, a negative spread or too wide a one, and too many players.
[[nodiscard]] PAYJUMP_API std::vector<double> generated_stacks(
    std::size_t players, double average, double spread = UnseenOthers().spread);

/// How many are still playing, where that is estimated. All are 0 where nothing shows it.
struct PlayersLeft {
  std::size_t least = 0;
  std::size_t likely = 0;
  std::size_t most = 0;
};

/// What is posted before a hand. A big blind of 0 stands for blinds that are not known.
struct Blinds {
  double small = 0;
  double big = 0;
  double ante = 0;            ///< From every seat.
  double big_blind_ante = 0;  ///< From the big blind alone, as dead money.

  bool operator==(const Blinds&) const = default;
};

/// Positions among a spot's stacks, from 0. To a call, none stands for all of them.
using Seats = std::vector<std::size_t>;

/// A moment of a tournament as the user gave it, which may be incomplete. Later releases add
/// members at the end.
struct Spot {
  std::vector<double> stacks = {};
  std::vector<double> payouts = {};

  /// Each of these is empty, or has one entry for each stack. Names are UTF-8, and hold anything.
  std::vector<std::string> names = {};
  std::vector<double> stacks_before = {};
  std::vector<double> bounties = {};

  /// The rest of the field is listed, or unseen, or absent.
  std::vector<double> others = {};
  std::optional<UnseenOthers> unseen = std::nullopt;

  /// The stacks may be only part of the field, and nothing has said how many more are playing.
  bool others_unknown = false;

  std::optional<double> others_bounty = std::nullopt;  ///< The average bounty on the others.

  /// The share of a knockout that stays in play.
  std::optional<double> progressive = std::nullopt;

  Blinds blinds = {};

  /// A position among the stacks, which are then in seating order. Without one they are in order of
  /// action, the big blind last.
  std::optional<std::size_t> button = std::nullopt;

  /// The stacks are a hand history's, so a pot on top of them would count chips twice.
  bool before_posting = false;

  /// Empty, or a factor for each stack, which then counts as so many times its chips. The others
  /// have 1. A call that cannot honour it warns.
  std::vector<double> skill = {};

  /// They count for ICM, but have no cards and no position until the hand after this one.
  Seats not_dealt_in = {};

  /// They post in this hand, and then fold whatever they hold.
  Seats away = {};

  /// Nobody posts it in this hand, so the seat after the button has the big blind.
  bool dead_small_blind = false;

  /// It is a knockout, and nothing has said what the bounties are.
  bool bounties_unknown = false;

  /// The game is not no-limit hold'em, so no call may deal its cards.
  bool other_game = false;

  [[nodiscard]] std::size_t other_players() const noexcept {
    return unseen ? unseen->players : others.size();
  }
  [[nodiscard]] std::size_t players() const noexcept { return stacks.size() + other_players(); }

  bool operator==(const Spot&) const = default;
};

// Every call on a spot throws InvalidInput if a value is out of range, or if it lacks something
// that the answer depends on, such as the size of the field or the kind of bounty.

/// The stacks and then the others, for the calls that take a Field.
[[nodiscard]] PAYJUMP_API Field whole_field(const Spot& spot);

/// The same, with each stack times its skill.
[[nodiscard]] PAYJUMP_API Field skilled_field(const Spot& spot);

struct SpotEquities {
  EquityParts values;  ///< Of the whole field.

  /// As in Equities, unless they were sampled or come from a future.
  Method method = Method::exact;
  std::optional<double> tolerance = std::nullopt;

  /// Only if they were sampled. The errors are of the prizes' part.
  std::optional<SamplingSummary> sampled = std::nullopt;
  std::vector<double> standard_errors = {};

  /// Only with a future: the values without it, and the depth that was finished.
  std::optional<EquityParts> icm = std::nullopt;
  std::size_t future_hands = 0;
};

/// Everyone's equity in the prizes and the bounties, with their skill. This call and the last two
/// below are short forms of those in questions.hpp.
[[nodiscard]] PAYJUMP_API SpotEquities spot_equities(const Spot& spot, const Options& options = {});

/// Prepares 2 to 10 seats, with their bounties, while everyone else stands still.
[[nodiscard]] PAYJUMP_API Table spot_table(const Spot& spot, const Seats& seats,
                                           DiagnosticSink sink, const TableOptions& options = {});

/// The bubble factors of that table.
[[nodiscard]] PAYJUMP_API BubbleFactors spot_bubble_factors(const Spot& spot, const Seats& seats,
                                                            DiagnosticSink sink,
                                                            const TableOptions& options = {});

/// A deal among the whole field. It warns of amounts that a player would object to.
[[nodiscard]] PAYJUMP_API Deal spot_deal(const Spot& spot, DealRule rule, const DealTerms& terms,
                                         DiagnosticSink sink);

}  // namespace payjump
