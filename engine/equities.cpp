#include <algorithm>
#include <payjump/equities.hpp>
#include <utility>

#include "approx/direct.hpp"
#include "approx/spectral.hpp"
#include "engine/busts.hpp"
#include "engine/closed_forms.hpp"
#include "engine/compressed.hpp"
#include "engine/exact.hpp"
#include "engine/live_equities.hpp"
#include "engine/promise.hpp"
#include "engine/route.hpp"
#include "engine/subset_formula.hpp"

namespace payjump {

namespace {

std::vector<double> final_table_equities(const LiveStacks& stacks, const Ladder& ladder) {
  SubsetFormula::Values scaled{};
  for (std::size_t player = 0; player < stacks.size(); ++player) scaled[player] = stacks[player];
  const auto expected = SubsetFormula(ladder, stacks.size()).expectations(scaled);
  std::vector<double> values(stacks.size());
  std::transform(expected.begin(), expected.begin() + stacks.size(), values.begin(),
                 ladder.cashier());
  return values;
}

std::vector<double> follow(Route route, const LiveStacks& stacks, const Ladder& ladder,
                           double tolerance, unsigned threads) {
  switch (route) {
    case Route::closed_form:
      return closed_form_equities(stacks, ladder);
    case Route::subsets:
      return final_table_equities(stacks, ladder);
    case Route::lattice:
      return exact_equities(stacks, ladder, threads);
    case Route::direct:
      return direct_equities(stacks, ladder, ErrorBudget(tolerance));
    case Route::spectral:
      break;
  }
  return spectral_equities(stacks, ladder, ErrorBudget(tolerance), threads);
}

}  // namespace

Equities live_equities(const LiveStacks& stacks, const Ladder& ladder, const Options& options) {
  const Route route = route_to_equities(stacks, ladder, options.method);
  const Promise promise = promise_of(route, options);
  return {follow(route, stacks, ladder, promise.tolerance, options.threads), promise.method,
          promise.tolerance};
}

Equities equities(const Field& field, const Payouts& payouts, const Options& options) {
  check_options(options);
  const Busts busts(field);
  if (options.method == Method::compressed) {
    auto live = compressed_equities(busts.live_stacks(), payouts, options.threads);
    return {busts.equities(std::move(live), payouts), Method::compressed};
  }
  const LiveStacks stacks(busts.live_stacks(), field.smallest_live_stack(), field.largest_stack());
  Equities result = live_equities(stacks, Ladder(payouts.prizes(), stacks.size()), options);
  result.values = busts.equities(std::move(result.values), payouts);
  return result;
}

}  // namespace payjump
