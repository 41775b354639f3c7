#include "analysis/hand/polyline.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace payjump::analysis {
namespace {

struct CurveSample {
  double place = 0;
  Heights heights{};
};

/// Samples the curves so closely that the samples can stand in for them.
class CurveSampler {
 public:
  CurveSampler(const std::function<Heights(double)>& curves, double length, double grain,
               double error)
      : curves_(curves), length_(length), grain_(grain), error_(error) {}

  std::vector<CurveSample> run() {
    samples_ = {at(0)};
    extend_to(at(length_), 0);
    return std::move(samples_);
  }

 private:
  /// An S-bend passes through the middle of its chord, so one straight piece proves nothing.
  static constexpr int kLeastDepth = 6;
  static constexpr int kStraightLevels = 2;

  [[nodiscard]] CurveSample at(double place) const { return {place, curves_(place)}; }

  [[nodiscard]] bool on_chord(const CurveSample& left, const CurveSample& middle,
                              const CurveSample& right) const {
    const double along = (middle.place - left.place) / (right.place - left.place);
    const auto fits = [&](std::size_t curve) {
      const double chord = std::lerp(left.heights[curve], right.heights[curve], along);
      return std::abs(chord - middle.heights[curve]) <= error_;
    };
    return fits(0) && fits(1);
  }

  /// `straight` counts the enclosing pieces, innermost first, whose middles were on their chords.
  void extend_to(const CurveSample& right, int straight) {
    const CurveSample left = samples_.back();
    const double width = right.place - left.place;
    const double place = std::round((left.place + width / 2) / grain_) * grain_;
    const bool done = straight >= kStraightLevels && width <= std::ldexp(length_, -kLeastDepth);
    if (done || place <= left.place || place >= right.place) return samples_.push_back(right);

    const CurveSample middle = at(place);
    straight = on_chord(left, middle, right) ? straight + 1 : 0;
    extend_to(middle, straight);
    extend_to(right, straight);
  }

  const std::function<Heights(double)>& curves_;
  double length_;
  double grain_;
  double error_;
  std::vector<CurveSample> samples_;
};

/// The last sample that a line from `start` can reach, within `error` of all that it passes.
std::size_t farthest_reach(const std::vector<CurveSample>& samples, std::size_t start,
                           double error) {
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

std::vector<double> polyline_corners(const std::function<Heights(double)>& curves, double length,
                                     double grain, double error) {
  // A fifth of the error goes to the gaps between samples, and the rest to lines that skip them.
  const std::vector<CurveSample> samples = CurveSampler(curves, length, grain, error / 5).run();
  std::vector<double> corners{0};
  for (std::size_t corner = 0; corner + 1 < samples.size();) {
    corner = farthest_reach(samples, corner, error * 4 / 5);
    corners.push_back(samples[corner].place);
  }
  return corners;
}

}  // namespace payjump::analysis
