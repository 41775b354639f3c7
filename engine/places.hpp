#pragma once

#include <cstddef>
#include <payjump/places.hpp>
#include <span>
#include <vector>

namespace payjump::engine {

/// As place_probabilities, with a row for each of these players alone, or with none, for everyone.
PlaceProbabilities places_of(std::span<const std::size_t> players, const Field& field,
                             const Payouts& payouts, std::size_t top, const Options& options);

/// The standard deviation of each of these players' prizes.
std::vector<double> prize_deviations(std::span<const std::size_t> players, const Field& field,
                                     const Payouts& payouts, unsigned threads);

/// These rows of a matrix of that width.
std::vector<double> rows_of(std::span<const std::size_t> rows, std::span<const double> matrix,
                            std::size_t width = 1);

}  // namespace payjump::engine
