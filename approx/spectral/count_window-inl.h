// The field's clocks at a vector of times, and the places that their count can be in.

#if defined(PAYJUMP_APPROX_COUNT_WINDOW_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PAYJUMP_APPROX_COUNT_WINDOW_INL_H
#undef PAYJUMP_APPROX_COUNT_WINDOW_INL_H
#else
#define PAYJUMP_APPROX_COUNT_WINDOW_INL_H
#endif

#include <algorithm>
#include <cmath>

#include "approx/condense/condensed_field.hpp"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;

/// A clock is late once it has more likely finished than not. The count of finished clocks is the
/// number of late ones, give or take the unlikely: late clocks still waiting, and early ones
/// already finished.
HWY_INLINE auto is_late(const Clock& clock) { return clock.finished > clock.waiting; }

class CountWindow {
 public:
  /// The count strays out of the window with a chance of exp(-log_accuracy).
  CountWindow(const CondensedField& field, double log_accuracy)
      : field_(field),
        log_accuracy_(log_accuracy),
        surely_rung_(log_accuracy + std::log(static_cast<double>(field.players()))),
        clocks_(2 * field.stacks().size()) {}

  /// Moves to these times, which rise across the lanes.
  void move_to(Vec time) {
    time_ = time;
    const std::size_t taken = retire_rung_octaves(hn::GetLane(time));
    whole_lates_ = splat(static_cast<double>(taken));
    split_lates_ = zeros();
    Vec finished = whole_lates_;
    Vec variance = zeros();
    Vec stragglers = zeros();
    for (const CondensedField::Octave& octave : field_.octaves()) {
      if (octave.first_representative == racing_) break;
      if (octave.players == 0) continue;
      Vec lates = zeros();
      Vec waiting = zeros();
      for (std::size_t i = octave.first_representative;
           i < octave.first_representative + octave.representatives; ++i) {
        const Clock clock = clock_after(time * splat(field_.stacks()[i]));
        const Vec weight = splat(field_.weights()[i]);
        clocks_[2 * i] = clock.waiting;
        clocks_[2 * i + 1] = clock.finished;
        finished = hn::MulAdd(weight, clock.finished, finished);
        variance = hn::MulAdd(weight * clock.finished, clock.waiting, variance);
        waiting = hn::MulAdd(weight, clock.waiting, waiting);
        lates += hn::IfThenElseZero(is_late(clock), weight);
      }
      // The weights of a million late players would add up to a million only roughly.
      const auto wholly_late = is_late(clock(octave.first_representative));
      whole_lates_ += hn::IfThenElseZero(wholly_late, splat(static_cast<double>(octave.players)));
      split_lates_ += hn::IfThenZeroElse(wholly_late, lates);
      // Only whole octaves: the weights of part of one stand for no players in particular.
      stragglers += hn::IfThenElseZero(wholly_late, waiting);
    }
    variance_ = hn::Max(variance, splat(1e-100));
    bound_count(finished, taken);
    if (hn::GetLane(stragglers) > 0) raise_low(hn::GetLane(stragglers));
  }

  /// The least and the most that the count can be, with or without any one racing player.
  [[nodiscard]] std::size_t low() const { return low_; }
  [[nodiscard]] std::size_t high() const { return high_; }
  [[nodiscard]] Vec variance() const { return variance_; }

  /// The late clocks less low(), which keeps its digits however many they are.
  [[nodiscard]] Vec lates_in_window() const {
    return (whole_lates_ - splat(static_cast<double>(low_))) + split_lates_;
  }

  /// The representatives before this one are racing; the rest have surely finished.
  [[nodiscard]] std::size_t racing() const { return racing_; }
  [[nodiscard]] Clock clock(std::size_t representative) const {
    return {clocks_[2 * representative], clocks_[2 * representative + 1]};
  }

  [[nodiscard]] const CondensedField& field() const { return field_; }
  [[nodiscard]] double log_accuracy() const { return log_accuracy_; }
  [[nodiscard]] Vec time() const { return time_; }

 private:
  /// Returns how many places those octaves have taken. Their prizes must leave the window, or the
  /// rounding noise of a large one would swamp a tiny stack that races on for ages.
  std::size_t retire_rung_octaves(double time) {
    std::size_t taken = 0;
    racing_ = field_.stacks().size();
    for (const CondensedField::Octave& octave : field_.octaves()) {
      if (octave.least_stack * time < surely_rung_) continue;
      taken += octave.players;
      racing_ = std::min(racing_, octave.first_representative);
    }
    return taken;
  }

  /// Bernstein's inequality.
  void bound_count(Vec mean, std::size_t taken) {
    const Vec third = splat(log_accuracy_ / 3);
    const Vec reach =
        third + hn::Sqrt(hn::MulAdd(splat(2 * log_accuracy_), variance_, third * third));
    low_ = static_cast<std::size_t>(std::max(least_of(mean - reach), static_cast<double>(taken)));
    high_ = std::min(static_cast<std::size_t>(most_of(mean + reach)), field_.players());
  }

  /// Chernoff's bound on the late clocks still waiting. Where a few giants finish long before
  /// anyone else, it clears their prizes out of the window ten times sooner, and their noise with
  /// them.
  void raise_low(double stragglers) {
    const double mean = std::max(stragglers, 1e-6);  // smaller ones drown in interpolation error
    double most = mean + log_accuracy_ + std::sqrt(2 * log_accuracy_ * mean);
    for (int newton = 0; newton < 2; ++newton)
      most = (most - mean + log_accuracy_) / std::log(most / mean);
    const double least = hn::GetLane(whole_lates_) - most;
    if (least > static_cast<double>(low_)) low_ = static_cast<std::size_t>(least);
  }

  Vec time_ = zeros();
  Vec whole_lates_ = zeros();
  Vec split_lates_ = zeros();  // those of the octave that is part late and part early
  Vec variance_ = zeros();
  const CondensedField& field_;
  const double log_accuracy_;
  const double surely_rung_;  // an exposure
  Vectors clocks_;
  std::size_t racing_ = 0;
  std::size_t low_ = 0;
  std::size_t high_ = 0;
};

}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
