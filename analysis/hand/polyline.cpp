#include "analysis/hand/polyline.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace payjump::analysis {
namespace {

/// The last sample that a line from `start` can reach, within `error` of all that it passes.
std::size_t farthest_reach(std::span<const CurveSample> samples, std::size_t start, double error) {
  // The slopes that suit every sample so far. A run is a share of the length, so none overflows.
  Heights least{-HUGE_VAL, -HUGE_VAL};
  Heights most{HUGE_VAL, HUGE_VAL};
  std::size_t reach = start + 1;
  for (std::size_t end = start + 1; end < samples.size(); ++end) {
    const double run = (samples[end].place - samples[start].place) / samples.back().place;
    bool reachable = true;
    for (std::size_t curve = 0; curve < least.size(); ++curve) {
      const double rise = samples[end].heights[curve] - samples[start].heights[curve];
      reachable = reachable && least[curve] <= rise / run && rise / run <= most[curve];
      least[curve] = std::max(least[curve], (rise - error) / run);
      most[curve] = std::min(most[curve], (rise + error) / run);
      if (least[curve] > most[curve]) return reach;
    }
    if (reachable) reach = end;
  }
  return reach;
}

}  // namespace

std::vector<double> polyline_corners(std::span<const CurveSample> samples,
                                     std::span<const double> kept, double error) {
  std::vector<double> corners{0};
  for (std::size_t corner = 0; corner + 1 < samples.size();) {
    const double stop = *std::ranges::upper_bound(kept, samples[corner].place);
    const auto end = std::ranges::upper_bound(samples, stop, {}, &CurveSample::place);
    corner = farthest_reach({samples.begin(), end}, corner, error);
    corners.push_back(samples[corner].place);
  }
  return corners;
}

}  // namespace payjump::analysis
