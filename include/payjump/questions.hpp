#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <optional>
#include <payjump/future.hpp>
#include <payjump/sampling.hpp>
#include <payjump/spot.hpp>
#include <span>
#include <vector>

// What the command asks of a spot, with every option that it has. The other questions are in
// call.hpp, map.hpp, preflop.hpp, pushfold.hpp, review.hpp and showdown.hpp.

namespace payjump {

/// How a whole field is solved. Options of the way that is not taken are refused.
struct FieldMethod {
  Options direct = {};
  bool sampled = false;
  SamplingOptions sampling = {};
};

struct EquityOptions {
  FieldMethod method = {};

  /// It takes no method, but it does take the time limit of `sampling` if it has none of its own.
  FutureOptions future = {};
};

/// `payjump equity`.
[[nodiscard]] PAYJUMP_API SpotEquities spot_equities(const Spot& spot, const EquityOptions& options,
                                                     DiagnosticSink sink);

struct PlacesOptions {
  std::optional<std::size_t> top = std::nullopt;  ///< By default, every place.
  FieldMethod method = {};

  /// Only these players' rows, in this order. Unless they are sampled, the work and the memory then
  /// do not grow with the field times the places.
  Seats seats = {};
};

/// As PlaceProbabilities, or if they were sampled, as SampledPlaces.
struct SpotPlaces {
  std::vector<double> values;
  std::size_t top = 0;
  std::vector<double> in_the_money;

  Method method = Method::exact;
  std::optional<double> tolerance = std::nullopt;

  std::optional<SamplingSummary> sampled = std::nullopt;
  std::vector<double> standard_errors = {};
  std::vector<double> in_the_money_errors = {};

  std::vector<double> standard_deviations = {};  ///< Of each one's prize, if `seats` chose them.
};

/// `payjump places`: of the whole field, with their skill.
[[nodiscard]] PAYJUMP_API SpotPlaces spot_places(const Spot& spot, const PlacesOptions& options,
                                                 DiagnosticSink sink);

struct SpotBubbleOptions {
  Seats seats = {};
  double tolerance = 1e-11;
  FutureOptions future = {};  ///< The all-ins are the spot's hand, and these follow it.
};

/// `payjump bubble`.
[[nodiscard]] PAYJUMP_API Bubble spot_bubble(const Spot& spot, const SpotBubbleOptions& options,
                                             DiagnosticSink sink);

struct DealOptions {
  DealRule rule = DealRule::icm;
  DealTerms terms = {};
  FutureOptions future = {};  ///< For the rule `icm`, which it makes `future`.

  /// For the rule `agreed`: an amount for each player. With what the terms leave, they must come to
  /// the prizes left.
  std::vector<double> agreed = {};
};

/// One rule's column of `payjump deal`.
[[nodiscard]] PAYJUMP_API Deal spot_deal(const Spot& spot, const DealOptions& options,
                                         DiagnosticSink sink);

/// Ways in which the spot's hand may end, as outcomes or as showdowns.
struct ListedHands {
  /// One row of the table's stacks after another. `winners` is empty, or has for each row those of
  /// the table's seats that share its knockouts.
  std::span<const double> outcomes = {};
  std::span<const Seats> winners = {};

  std::span<const Showdowns> showdowns = {};  ///< Each is one hand.
};

/// As in MapOptions.
struct HandsOptions {
  Seats seats = {};
  bool in_chips = false;
  double tolerance = 1e-11;
  FutureOptions future = {};
};

struct PricedHands {
  std::vector<double> stacks;  ///< A row of the table's seats for each hand.
  EquityParts values;
  std::optional<double> chips_per_prize = std::nullopt;
  std::size_t future_hands = 0;
};

/// `payjump map --outcomes` and `--showdowns`. Unlike Table, it refuses a winner who did not cover,
/// and a ranked seat that did not match the bets.
[[nodiscard]] PAYJUMP_API PricedHands price_hands(const Spot& spot, const ListedHands& hands,
                                                  const HandsOptions& options, DiagnosticSink sink);

}  // namespace payjump
