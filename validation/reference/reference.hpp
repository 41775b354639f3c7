#pragma once

#include <payjump/field.hpp>
#include <payjump/payouts.hpp>

#include <cstddef>
#include <span>
#include <vector>

// The slow solver that every method is held to. It shares no algorithm with them: it works in
// pairs of doubles on every distinct stack, and only ever adds and multiplies positive numbers.

namespace payjump::validation {

/// Values from the reference, each rounded to a double at the end.
using Precise = std::vector<double>;

/// Everyone's equities under each ladder, within 1e-15 in the sense of Options::tolerance.
std::vector<Precise> reference_equities(const Field& field, std::span<const Payouts> ladders,
                                        unsigned threads = 0);

Precise reference_equities(const Field& field, const Payouts& payouts, unsigned threads = 0);

/// The chance of each of the first `top` places, laid out as PlaceProbabilities::values.
Precise reference_places(const Field& field, std::size_t top);

/// One player's equity where the prizes are n, n-1, ..., 1 and nobody has busted. It is a closed
/// form, so it reaches fields too large for the solver.
double countdown_equity(std::span<const double> stacks, std::size_t player);

/// At most `count` players, evenly spaced in rank from the shortest stack to the largest.
std::vector<std::size_t> spread_of_players(std::span<const double> stacks, std::size_t count);

/// The values of those players.
std::vector<double> picked(std::span<const double> values, std::span<const std::size_t> players);

}  // namespace payjump::validation
