#pragma once

#include <span>
#include <vector>

#include "analysis/hand/pair_curve.hpp"

namespace payjump::analysis {

struct CurveSample {
  double place = 0;
  Heights heights{};
};

/// The places of few samples, the first and the last among them, such that straight lines between
/// them stay within `error` of all the rest. The samples rise in place from 0.
/// Among them are those `kept`, which rise to the last place.
std::vector<double> polyline_corners(std::span<const CurveSample> samples,
                                     std::span<const double> kept, double error);

}  // namespace payjump::analysis
