#include <algorithm>
#include <cmath>
#include <vector>

#include "approx/direct/direct.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "approx/direct/direct_kernels.cpp"
#include <hwy/foreach_target.h>

#include "approx/time/time_rule-inl.h"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::approx::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

/// Light players are multiplied in by fours, and divided out by eights.
constexpr std::size_t kLightGroup = 8;

/// Light players stop the clock at this exposure, summed over them all, so that the product of
/// their odds stays finite. With at most kMostPaidForLight paid, the money is gone well before.
constexpr double kMostLightExposure = 500;
constexpr std::size_t kMostPaidForLight = 100;

/// Light players each hold at most 1 / (2 paid) of their common chips. Such a player can be
/// divided out of the count without losing digits, at less than half the cost of the two sweeps
/// that a heavy one needs.
struct Weighing {
  double heaviest_light = 0;
  double light_chips = 0;
  double chips = 0;
  std::size_t lights = 0;
};

Weighing weigh(const core::LiveStacks& stacks, std::size_t paid) {
  Weighing weighing{.heaviest_light = stacks.largest, .lights = stacks.size()};
  for (std::size_t player = 0; player < stacks.size(); ++player) weighing.chips += stacks[player];
  weighing.light_chips = weighing.chips;
  const double share = 0.5 / static_cast<double>(paid);
  while (weighing.heaviest_light > share * weighing.light_chips) {
    if (weighing.lights <= 2 * paid) return {.chips = weighing.chips};
    // A little lower than needed, so that the next pass is usually the last.
    const double cut = 0.9 * share * weighing.light_chips;
    weighing = {.chips = weighing.chips};
    for (std::size_t player = 0; player < stacks.size(); ++player) {
      const double stack = stacks[player] <= cut ? stacks[player] : 0;
      weighing.heaviest_light = std::max(weighing.heaviest_light, stack);
      weighing.light_chips += stack;
      weighing.lights += stack > 0 ? 1 : 0;
    }
  }
  const bool worthwhile = paid <= kMostPaidForLight && weighing.lights >= kLightGroup;
  return worthwhile ? weighing : Weighing{.chips = weighing.chips};
}

/// The integrand for every player, with a time node in each lane.
class DirectSweep {
 public:
  DirectSweep(const core::LiveStacks& stacks, const core::Ladder& ladder, const Weighing& weighing)
      : ladder_(ladder),
        weighing_(weighing),
        paid_(ladder.paid()),
        lights_((weighing.lights + kLightGroup - 1) / kLightGroup * kLightGroup),
        heavies_(stacks.size() - weighing.lights),
        stacks_(lights_ + heavies_),
        memory_(2 * lights_ + 3 * heavies_ + (heavies_ + 3) * paid_ + 1),
        per_chip_(memory_.data()),
        odds_(per_chip_ + lights_ + heavies_),
        waiting_(odds_ + lights_),
        finished_(waiting_ + heavies_),
        counts_(finished_ + heavies_),
        prizes_(counts_ + (heavies_ + 1) * paid_),
        by_power_(prizes_ + paid_ + 1) {
    std::size_t next[2] = {lights_, 0};
    for (std::size_t player = 0; player < stacks.size(); ++player) {
      stacks_[next[is_light(stacks[player]) ? 1 : 0]++] = stacks[player];
    }
    for (std::size_t slot = 0; slot < stacks_.size(); ++slot) per_chip_[slot] = zeros();
  }

  /// Adds these nodes to the integral. Returns the chance that money is left at each.
  Vec add(const TimeNodes& nodes) {
    count_lights(nodes.time);
    const Vec money_left = count_heavies(nodes.time);
    for (std::size_t place = 0; place <= paid_; ++place) {
      prizes_[place] = splat(ladder_[place]) * nodes.width;
    }
    price_heavies();
    if (lights_ > 0) price_lights();
    return money_left;
  }

  void write(const core::LiveStacks& stacks, std::span<double> equities) const {
    const core::Ladder::ToMoney to_money = ladder_.to_money();
    std::size_t next[2] = {lights_, 0};
    for (std::size_t player = 0; player < stacks.size(); ++player) {
      const std::size_t slot = next[is_light(stacks[player]) ? 1 : 0]++;
      equities[player] = to_money(stacks[player] * sum_of(per_chip_[slot]));
    }
  }

 private:
  [[nodiscard]] bool is_light(double stack) const { return stack <= weighing_.heaviest_light; }

  /// The paid places that the count can have reached before this heavy player.
  [[nodiscard]] std::size_t reach(std::size_t heavy) const {
    return std::min(paid_, lights_ + heavy + 1);
  }

  /// Row 0 of the counts becomes the chance that so many light clocks have finished.
  void count_lights(Vec time) {
    Vec* HWY_RESTRICT counts = counts_;
    counts[0] = splat(1);
    if (lights_ == 0) return;
    time = hn::Min(time, splat(kMostLightExposure / weighing_.light_chips));
    for (std::size_t slot = 0; slot < lights_; ++slot) {
      odds_[slot] = exponential(time * splat(stacks_[slot])).less_one;
    }
    counts[0] = exponential(time * splat(-weighing_.light_chips)).value;
    for (std::size_t count = 1; count < paid_; ++count) counts[count] = zeros();
    for (std::size_t slot = 0; slot < lights_; slot += 4) {
      // The product of four factors (1 + odds z), and then one pass over the counts.
      const Vec* odds = odds_ + slot;
      const Vec sums[2] = {odds[0] + odds[1], odds[2] + odds[3]};
      const Vec products[2] = {odds[0] * odds[1], odds[2] * odds[3]};
      const Vec one = sums[0] + sums[1];
      const Vec two = hn::MulAdd(sums[0], sums[1], products[0] + products[1]);
      const Vec three = hn::MulAdd(sums[0], products[1], sums[1] * products[0]);
      const Vec four = products[0] * products[1];
      Vec back[4] = {counts[0], zeros(), zeros(), zeros()};
      for (std::size_t count = 1; count < paid_; ++count) {
        const Vec old = counts[count];
        const Vec near = hn::MulAdd(two, back[1], hn::MulAdd(one, back[0], old));
        counts[count] = hn::MulAdd(four, back[3], hn::MulAdd(three, back[2], near));
        back[3] = back[2], back[2] = back[1], back[1] = back[0], back[0] = old;
      }
    }
  }

  /// The forward sweep: each further row of the counts takes in one more heavy player.
  Vec count_heavies(Vec time) {
    for (std::size_t heavy = 0; heavy < heavies_; ++heavy) {
      const Clock clock = clock_after(time * splat(stacks_[lights_ + heavy]));
      waiting_[heavy] = clock.waiting;
      finished_[heavy] = clock.finished;
    }
    for (std::size_t heavy = 0; heavy < heavies_; ++heavy) {
      const Vec* HWY_RESTRICT before = counts_ + heavy * paid_;
      Vec* HWY_RESTRICT after = counts_ + (heavy + 1) * paid_;
      const Vec waiting = waiting_[heavy];
      const Vec finished = finished_[heavy];
      const std::size_t places = reach(heavy);
      Vec carried = zeros();
      for (std::size_t count = 0; count < places; ++count) {
        after[count] = hn::MulAdd(waiting, before[count], carried);
        carried = finished * before[count];
      }
      if (places < paid_) after[places] = carried;
    }
    Vec money_left = zeros();
    for (std::size_t count = 0; count < paid_; ++count) {
      money_left += counts_[heavies_ * paid_ + count];
    }
    return money_left;
  }

  /// The backward sweep: the prizes become the expected prize given the count so far.
  void price_heavies() {
    Vec* HWY_RESTRICT prizes = prizes_;
    for (std::size_t heavy = heavies_; heavy-- > 0;) {
      const Vec* HWY_RESTRICT before = counts_ + heavy * paid_;
      const Vec waiting = waiting_[heavy];
      const Vec finished = finished_[heavy];
      const std::size_t places = reach(heavy);
      Vec expected = zeros();
      Vec other_half = zeros();  // two sums, so that neither waits for the other
      Vec prize = prizes[0];
      std::size_t count = 0;
      for (; count + 2 <= places; count += 2) {
        const Vec next = prizes[count + 1];
        expected = hn::MulAdd(prize, before[count], expected);
        other_half = hn::MulAdd(next, before[count + 1], other_half);
        prizes[count] = hn::MulAdd(waiting, prize, finished * next);
        prize = prizes[count + 2];
        prizes[count + 1] = hn::MulAdd(waiting, next, finished * prize);
      }
      if (count < places) {
        expected = hn::MulAdd(prize, before[count], expected);
        prizes[count] = hn::MulAdd(waiting, prize, finished * prizes[count + 1]);
      }
      Vec& per_chip = per_chip_[lights_ + heavy];
      per_chip = hn::MulAdd(waiting, expected + other_half, per_chip);
    }
  }

  /// Dividing by (1 + odds z) makes a light player's value a polynomial in -odds.
  void price_lights() {
    for (std::size_t power = 0; power < paid_; ++power) {
      Vec sum = zeros();
      for (std::size_t place = power; place < paid_; ++place) {
        sum = hn::MulAdd(prizes_[place], counts_[place - power], sum);
      }
      by_power_[power] = sum;
    }
    for (std::size_t slot = 0; slot < lights_; slot += kLightGroup) {
      Vec values[kLightGroup];
      for (Vec& value : values) value = by_power_[paid_ - 1];
      for (std::size_t power = paid_ - 1; power-- > 0;) {
        for (std::size_t i = 0; i < kLightGroup; ++i) {
          values[i] = hn::NegMulAdd(odds_[slot + i], values[i], by_power_[power]);
        }
      }
      for (std::size_t i = 0; i < kLightGroup; ++i) per_chip_[slot + i] += values[i];
    }
  }

  const core::Ladder& ladder_;
  const Weighing weighing_;
  const std::size_t paid_;
  const std::size_t lights_;  // padded with empty stacks, which never finish
  const std::size_t heavies_;
  std::vector<double> stacks_;  // the light ones first
  Vectors memory_;
  Vec* const per_chip_;
  Vec* const odds_;
  Vec* const waiting_;
  Vec* const finished_;
  Vec* const counts_;
  Vec* const prizes_;
  Vec* const by_power_;
};

void sweep_directly(const core::LiveStacks& stacks, const core::Ladder& ladder,
                    const ErrorBudget& budget, std::span<double> equities) {
  const Weighing weighing = weigh(stacks, ladder.paid());
  const double crowd_left = static_cast<double>(stacks.size() - ladder.paid());
  const double likely_stop_time = (ladder.paid() + 2 * budget.stop()) / weighing.chips *
                                  static_cast<double>(stacks.size()) / crowd_left;
  const TimeRule rule(weighing.chips, ladder.paid(), likely_stop_time, budget.time_rule());

  DirectSweep sweep(stacks, ladder, weighing);
  TimeNodes nodes = time_nodes(rule, 0);
  for (std::size_t next = kLanes;; next += kLanes) {
    const TimeNodes added = nodes;
    nodes = time_nodes(rule, next);
    const Vec money_left = hn::Max(sweep.add(added), splat(1e-300));
    // That chance falls at least exponentially, which bounds it where the unsummed nodes begin.
    const double cut = hn::GetLane(nodes.time) - 0.3 * hn::GetLane(nodes.width);
    if (least_of(rough_log(money_left) * splat(cut) / added.time) < -budget.stop()) break;
  }
  sweep.write(stacks, equities);
}

}  // namespace
}  // namespace payjump::approx::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::approx {

HWY_EXPORT(sweep_directly);

void direct_equities(const core::LiveStacks& stacks, const core::Ladder& ladder,
                     const ErrorBudget& budget, std::span<double> equities) {
  HWY_DYNAMIC_DISPATCH(sweep_directly)(stacks, ladder, budget, equities);
}

}  // namespace payjump::approx
#endif
