#include "engine/places.hpp"

#include <algorithm>
#include <cmath>
#include <payjump/equities.hpp>
#include <payjump/error.hpp>
#include <string>
#include <utility>

#include "approx/spectral/spectral_places.hpp"
#include "core/platform/memory.hpp"
#include "engine/busts.hpp"
#include "engine/cashes.hpp"
#include "engine/exact/exact.hpp"
#include "engine/guarantee.hpp"
#include "engine/route.hpp"

namespace payjump {
namespace {

/// Returns its bytes.
double check_matrix_fits(const Field& field, std::size_t chosen, std::size_t top) {
  // Busts need a second copy to be spread into. Before that, the representatives have rows of their
  // own.
  constexpr std::size_t kMostRepresentatives = 8192;
  const bool busts = field.live_players() < field.players();
  const std::size_t rows =
      chosen > 0 ? 2 * chosen + 1
                 : field.players() +
                       (busts ? field.players() : std::min(field.players(), kMostRepresentatives));
  const double bytes = static_cast<double>(rows) * top * sizeof(double);
  core::check_fits_in_memory(bytes,
                             "a matrix of " +
                                 std::to_string(chosen > 0 ? chosen : field.players()) +
                                 " players by " + std::to_string(top) + " places",
                             "ask for fewer of the top places");
  return bytes;
}

}  // namespace

PlaceProbabilities engine::places_of(std::span<const std::size_t> players, const Field& field,
                                     const Payouts& payouts, std::size_t top,
                                     const Options& options) {
  engine::check_options(options);
  if (options.method == Method::compressed) {
    throw InvalidInput("the compressed method has no place probabilities: use auto or full");
  }
  top = std::min(top, field.players());
  const double matrix_bytes = check_matrix_fits(field, players.size(), top);

  const engine::Busts busts(field);
  const core::LiveStacks stacks(busts.live_stacks(), field.smallest_live_stack(),
                                field.largest_stack());
  const engine::Route route = engine::route_to_places(stacks, options.method);
  const engine::Guarantee guarantee = engine::guarantee_of(options, engine::is_exact(route));
  const std::size_t places = std::min(top, stacks.size());
  // Or the chance of cashing would be solved, at length, before the places were refused.
  const core::MemoryClaim claim(matrix_bytes + (route == engine::Route::lattice && places > 0
                                                    ? engine::check_exact_fits(stacks, places)
                                                    : 0));
  const Options kept{guarantee.method, guarantee.tolerance, options.threads};
  std::vector<double> in_the_money =
      equities(field, engine::one_for_a_cash(payouts, field.players()), kept).values;

  if (!players.empty()) in_the_money = rows_of(players, in_the_money);

  // The chosen who have chips, by their positions among all who have.
  std::vector<std::size_t> racing;
  for (const std::size_t player : players) {
    const auto before = field.stacks().first(player);
    if (field.stacks()[player] > 0)
      racing.push_back(busts.busted().empty() ? player : player - std::ranges::count(before, 0.0));
  }
  std::vector<double> live;
  if (places > 0 && route == Route::lattice) {
    live = exact_places(stacks, places, options.threads);
    if (!players.empty()) live = rows_of(racing, live, places);
  } else if (places > 0 && (players.empty() || !racing.empty())) {
    live = approx::spectral_places(stacks, racing, places, approx::ErrorBudget(guarantee.tolerance),
                                   options.threads);
  }
  return {busts.places(std::move(live), top, players), top, std::move(in_the_money),
          guarantee.method, guarantee.tolerance};
}

std::vector<double> engine::prize_deviations(std::span<const std::size_t> players,
                                             const Field& field, const Payouts& payouts,
                                             unsigned threads) {
  // A variance is the equity in the squared prizes, less the square of that in the prizes. They are
  // first measured from the least, which would only cancel, and in the largest, which might
  // overflow.
  const auto open = core::open_prizes(payouts.prizes(), field.players());
  const double least = open.size() < field.players() ? 0 : std::ranges::min(open);
  const double range = std::ranges::max(open) - least;
  if (range == 0) return std::vector<double>(players.size());
  const auto moments = [&](int power) {
    std::vector<double> ladder;
    for (const double prize : open) ladder.push_back(std::pow((prize - least) / range, power));
    return rows_of(players, equities(field, Payouts(std::move(ladder)),
                                     {.tolerance = 1e-12, .threads = threads})
                                .values);
  };
  std::vector<double> deviations = moments(2);
  std::ranges::transform(deviations, moments(1), deviations.begin(),
                         [&](double square, double mean) {
                           return range * std::sqrt(std::max(square - mean * mean, 0.0));
                         });
  return deviations;
}

std::vector<double> engine::rows_of(std::span<const std::size_t> rows,
                                    std::span<const double> matrix, std::size_t width) {
  std::vector<double> chosen;
  chosen.reserve(rows.size() * width);
  for (const std::size_t row : rows)
    std::ranges::copy(matrix.subspan(row * width, width), back_inserter(chosen));
  return chosen;
}

PlaceProbabilities place_probabilities(const Field& field, const Payouts& payouts, std::size_t top,
                                       const Options& options) {
  return engine::places_of({}, field, payouts, top, options);
}

}  // namespace payjump
