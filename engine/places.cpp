#include <algorithm>
#include <payjump/equities.hpp>
#include <payjump/error.hpp>
#include <payjump/places.hpp>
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
double check_matrix_fits(const Field& field, std::size_t top) {
  // Busts need a second copy to be spread into. Before that, the representatives have rows of their
  // own.
  constexpr std::size_t kMostRepresentatives = 8192;
  const bool busts = field.live_players() < field.players();
  const std::size_t rows =
      field.players() + (busts ? field.players() : std::min(field.players(), kMostRepresentatives));
  const double bytes = static_cast<double>(rows) * top * sizeof(double);
  core::check_fits_in_memory(bytes,
                             "a matrix of " + std::to_string(field.players()) + " players by " +
                                 std::to_string(top) + " places",
                             "ask for fewer of the top places");
  return bytes;
}

}  // namespace

PlaceProbabilities place_probabilities(const Field& field, const Payouts& payouts, std::size_t top,
                                       const Options& options) {
  engine::check_options(options);
  if (options.method == Method::compressed) {
    throw InvalidInput("the compressed method has no place probabilities: use auto or full");
  }
  top = std::min(top, field.players());
  const double matrix_bytes = check_matrix_fits(field, top);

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

  std::vector<double> live;
  if (places > 0) {
    live = route == engine::Route::lattice
               ? engine::exact_places(stacks, places, options.threads)
               : approx::spectral_places(stacks, places, approx::ErrorBudget(guarantee.tolerance),
                                         options.threads);
  }
  return {busts.places(std::move(live), top), top, std::move(in_the_money), guarantee.method,
          guarantee.tolerance};
}

}  // namespace payjump
