#include "engine/route.hpp"

#include "engine/closed_forms.hpp"
#include "engine/subset_formula.hpp"

namespace payjump {

// The cost model. The benchmark's "cliffs" rows check it against the clock.

namespace {

/// At each time node the direct route costs players x paid places, and the spectral one about this.
constexpr std::size_t kMostDirectWork = 8500;

}  // namespace

Route route_to_equities(const LiveStacks& stacks, const Ladder& ladder, Method method) {
  if (has_closed_form(stacks, ladder)) return Route::closed_form;
  if (method != Method::full && stacks.size() <= SubsetFormula::kMostPlayers) return Route::subsets;
  if (method == Method::exact) return Route::lattice;
  return stacks.size() * (ladder.paid() + 10) <= kMostDirectWork ? Route::direct : Route::spectral;
}

Route route_to_places(const LiveStacks& stacks, Method method) {
  const bool small = method != Method::full && stacks.size() <= SubsetFormula::kMostPlayers;
  return method == Method::exact || small ? Route::lattice : Route::spectral;
}

}  // namespace payjump
