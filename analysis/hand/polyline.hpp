#pragma once

#include <array>
#include <functional>
#include <vector>

namespace payjump::analysis {

/// Two curves at one place.
using Heights = std::array<double, 2>;

/// Few places from 0 to `length`, both included, such that straight lines between them stay within
/// `error` of both curves at every multiple of `grain`. Those before the last are such multiples.
/// The curves may jump, but must have no narrow spike.
std::vector<double> polyline_corners(const std::function<Heights(double)>& curves, double length,
                                     double grain, double error);

}  // namespace payjump::analysis
