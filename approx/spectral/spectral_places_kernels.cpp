#include <algorithm>
#include <vector>

#include "approx/condense/condensed_field.hpp"
#include "approx/spectral/inverse_transform.hpp"
#include "approx/spectral/pool_check.hpp"
#include "approx/spectral/spectral_places.hpp"
#include "approx/time/time_rule.hpp"
#include "core/platform/memory.hpp"
#include "core/platform/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approx/spectral/spectral_places_kernels.cpp"
#include <hwy/foreach_target.h>

#include "approx/spectral/count_spectrum-inl.h"
#include "approx/spectral/count_window-inl.h"
#include "approx/time/time_rule-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

/// The transform is linear, so spectra may be blended before it. Those past the last are 0.
std::vector<double> blended(std::span<const double> spectra, std::size_t size,
                            std::span<const Blend> blends) {
  std::vector<double> sums(blends.size() * size);
  for (std::size_t row = 0; row < blends.size(); ++row) {
    const auto& [first, chips] = blends[row];
    for (std::size_t at = first; at < std::min(first + chips.size(), spectra.size() / size); ++at) {
      for (std::size_t part = 0; part < size; ++part)
        sums[row * size + part] += chips[at - first] * spectra[at * size + part];
    }
  }
  return sums;
}

/// A row for each blend of its chances, or with none, for each representative of its chances a
/// chip.
std::vector<double> integrate_places(const CondensedField& field, std::span<const Blend> blends,
                                     std::size_t top, const TimeRule& times,
                                     const ErrorBudget& budget) {
  std::vector<double> rows((blends.empty() ? field.stacks().size() : blends.size()) * top);
  std::vector<double> spectra;
  CountWindow window(field, budget);
  CountSpectrum counts(window);
  const std::size_t count = times.nodes_before(field.stop_time());
  for (std::size_t first = 0; first < count; first += kLanes) {
    core::Cancellable::poll();
    const TimeNodes nodes = time_nodes(times, first, count);
    window.move_to(nodes.time);
    if (window.low() >= top) break;
    counts.compute();
    const Angles& angles = counts.angles();
    spectra.clear();
    for (std::size_t representative = 0; representative < window.racing(); ++representative) {
      for (std::size_t angle = 0; angle < angles.size(); ++angle) {
        const Complex others = counts.without(window.clock(representative), angle);
        spectra.push_back(sum_of(others.re * nodes.width));
        spectra.push_back(sum_of(others.im * nodes.width));
      }
    }
    if (!blends.empty()) spectra = blended(spectra, 2 * angles.size(), blends);
    add_inverse_transforms({spectra, angles.size(), angles.period()},
                           std::min(window.high() + 1, top) - window.low(), &rows[window.low()],
                           top);
  }
  return rows;
}

}  // namespace
}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::approx {

HWY_EXPORT(integrate_places);

std::vector<double> spectral_places(const core::LiveStacks& stacks,
                                    std::span<const std::size_t> chosen, std::size_t top,
                                    const ErrorBudget& budget, unsigned threads) {
  const CondensedField field(stacks, top, budget, threads);
  const TimeRule times(field.chips(), top, field.stop_time(), budget.time_rule());
  if (!chosen.empty()) {
    std::vector<Blend> blends;
    for (const std::size_t player : chosen) blends.push_back(field.blend_of(player));
    blends.push_back(field.blend_of_everyone());
    std::vector<double> chances =
        HWY_DYNAMIC_DISPATCH(integrate_places)(field, blends, top, times, budget);
    check_places_are_taken(std::span(chances).last(top), field.players(), budget.tolerance());
    chances.resize(chosen.size() * top);
    for (double& chance : chances) chance = std::clamp(chance, 0.0, 1.0);
    return chances;
  }
  const auto per_chip = HWY_DYNAMIC_DISPATCH(integrate_places)(field, {}, top, times, budget);
  check_places(field, per_chip, top, budget.tolerance());
  std::vector<double> chances = core::zeroed_vector(stacks.size() * top);
  field.expand_rows(per_chip, top, chances);
  return chances;
}

}  // namespace payjump::approx
#endif
