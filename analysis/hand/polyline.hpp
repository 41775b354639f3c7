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
std::vector<double> polyline_corners(std::span<const CurveSample> samples, double error);

}  // namespace payjump::analysis
