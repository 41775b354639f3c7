#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>
#include <utility>

#include "analysis/hand/contest.hpp"
#include "analysis/hand/polyline.hpp"
#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"

namespace payjump::analysis {
namespace {

/// A contest's results, told by the chips that the first player has above their worst.
class ContestRange {
 public:
  ContestRange(const Leaf& leaf, const Contest& contest, double scale)
      : leaf_(leaf), contest_(contest), scale_(scale) {
    least_ = {contest.behind[0] - effective(), contest.behind[1] - effective()};
    length_ = contest.pot + 2 * effective();
    if (std::isinf(length_))
      throw InvalidInput("over 1e308 chips are at stake; count them in a larger unit");
    if (length_ == 0) {
      throw InvalidInput("one of the two stacks is 0 and so is the pot: no chips can change hands");
    }
  }

  [[nodiscard]] double length() const noexcept { return length_; }

  [[nodiscard]] EquityMap map_at(const std::vector<double>& offsets) const {
    PricedEndings priced = priced_at(offsets);
    return {.behind = contest_.behind,
            .stacks = std::move(priced.stacks),
            .values = std::move(priced.values),
            .max_error = {},
            .chips_per_prize = {},
            .pot = contest_.pot,
            .pot_values = pot_values()};
  }

  [[nodiscard]] Heights values_at(double offset) const {
    const EquityParts values = priced_at({offset}).values;
    return {values.total(0), values.total(1)};
  }

  [[nodiscard]] Heights pot_values() const {
    if (contest_.pot == 0) return {};
    const Heights lost = values_at(effective());
    const Heights won = values_at(effective() + contest_.pot);
    return {won[0] - lost[0], lost[1] - won[1]};
  }

  /// Where the first player loses, splits and wins the pot as it is, and the range's end. A chip
  /// that cannot be split goes to either.
  [[nodiscard]] std::vector<double> landmarks() const {
    const double half = contest_.pot / 2;
    const double odd = contest_.in_whole_chips() ? half - std::floor(half) : 0;
    std::vector<double> offsets;
    for (const double won : {0.0, half - odd, half + odd, contest_.pot})
      offsets.push_back(effective() + won);
    offsets.push_back(length_);
    return offsets;
  }

  /// At the landmarks, and at multiples of `grain`, so close that chords between them are within
  /// `error` of the curve.
  [[nodiscard]] std::vector<CurveSample> samples_of(const PairCurve& curve, double grain,
                                                    double error) const {
    std::vector<CurveSample> samples;
    const double last_grain = (std::ceil(length_ / grain) - 1) * grain;
    const std::vector<double> marks = landmarks();
    for (double offset = 0;;) {
      const Heights heights = curve.at(least_[0] + offset, least_[1] + (length_ - offset));
      samples.push_back({offset, {heights[0] * scale_, heights[1] * scale_}});
      if (offset == length_) return samples;
      // The curve may jump at either end.
      const double reach =
          offset == 0 ? 0 : curve.straight_from(least_[0] + offset, error / scale_);
      const double next =
          (std::round(offset / grain) + std::max(1.0, std::floor(reach / grain))) * grain;
      offset = std::min(offset >= last_grain ? length_ : std::min(next, last_grain),
                        *std::ranges::upper_bound(marks, offset));
    }
  }

 private:
  [[nodiscard]] double effective() const { return std::ranges::min(contest_.behind); }

  [[nodiscard]] PricedEndings priced_at(const std::vector<double>& offsets) const {
    const auto ending = [&](std::size_t point) {
      return heads_up(leaf_, least_[0] + offsets[point], least_[1] + (length_ - offsets[point]));
    };
    return price_endings(leaf_, offsets.size(), ending, scale_);
  }

  const Leaf& leaf_;
  Contest contest_;
  double scale_;
  std::array<double, 2> least_{};
  double length_ = 0;
};

}  // namespace

EquityMap map_at_steps(const Leaf& leaf, const Contest& contest, double step, double scale) {
  constexpr double kMostSteps = 10'000'000;
  const ContestRange range(leaf, contest, scale);
  if (!(step > 0 && std::isfinite(step))) {
    throw InvalidInput("the step is " + core::spelled(step) +
                       ", but it must be a finite number above 0");
  }
  // A step such as 0.1 may divide the range but for rounding, which must not add a sliver.
  const double steps = std::max(1.0, std::ceil(range.length() / step * (1 - 1e-14)));
  if (steps > kMostSteps) {
    throw InvalidInput("a step of " + core::spelled(step) + " cuts the range of " +
                       core::spelled(range.length()) + " chips into over " +
                       core::grouped(kMostSteps) + " pieces");
  }
  std::vector<double> offsets(static_cast<std::size_t>(steps) + 1, range.length());
  for (std::size_t index = 0; index + 1 < offsets.size(); ++index) offsets[index] = index * step;
  return range.map_at(offsets);
}

EquityMap map_within(const SmoothLeaf& leaf, const Contest& contest,
                     std::optional<double> max_error, double scale) {
  const ContestRange range(leaf, contest, scale);
  const Heights worst = range.values_at(0);
  const Heights best = range.values_at(range.length());
  const double at_stake = std::max(std::abs(best[0] - worst[0]), std::abs(best[1] - worst[1]));
  const double largest = std::max({worst[0], worst[1], best[0], best[1]});

  // Below this, the points would follow the leaf's own error.
  const double finest = 10 * core::power_of_ten_below(20 * scale * leaf.error_in(largest / scale));
  // A solver's decisions turn on the pot's value. One who has next to nothing to play for sets no
  // scale, and nor does a pot that is a speck beside the stacks.
  const auto [less, more] = std::ranges::minmax(range.pot_values());
  const double of_pot =
      contest.pot > 0 ? std::max({less, more / 100, at_stake / 1e4}) / 1000 : HUGE_VAL;
  const double error = max_error.value_or(
      std::max(core::power_of_ten_below(std::min(2e-4 * at_stake, of_pot)), finest));
  if (!(error >= finest)) {
    throw InvalidInput("the error is " + core::spelled(error) +
                       ", but equities of this tolerance cannot show one under " +
                       core::spelled(finest));
  }

  const double decade = core::power_of_ten_below(range.length());
  const double grain = contest.in_whole_chips() ? std::max(1.0, decade / 1e14) : decade / 1e6;
  const PairCurve curve(leaf, heads_up(leaf, contest.behind[0] + contest.pot, contest.behind[1]), 0,
                        1);
  // The gaps between samples and the lines that skip them leave a little for the curve's own error.
  EquityMap map = range.map_at(polyline_corners(range.samples_of(curve, grain, 0.15 * error),
                                                range.landmarks(), 0.8 * error));
  map.max_error = error;
  return map;
}

}  // namespace payjump::analysis
