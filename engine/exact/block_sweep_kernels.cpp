#include <algorithm>
#include <array>
#include <vector>

#include "engine/exact/block_sweep.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/exact/block_sweep_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::engine::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

/// Blocks are solved a vector of them at a time, since within one each state waits for its parents.
class BlockBatch {
 public:
  explicit BlockBatch(const LevelSweep& sweep)
      : sweep_(sweep),
        block_(sweep.block),
        classes_(sweep.outer.classes()),
        width_(block_.states_in(sweep.depth)),
        inflows_(width_ * kLanes),
        players_left_(classes_.size() * kLanes),
        memory_(2 * width_ + classes_.size() * sweep.depth),
        rates_(memory_.data()),
        by_state_(rates_ + width_),
        by_class_(by_state_ + width_) {
    std::fill_n(by_state_, width_ + classes_.size() * sweep.depth, zeros());
    chips_left_.fill(1);  // so that an unused lane divides nothing by something
  }

  /// Puts an outer state in a lane, with the chance that flows into its block from its parents'.
  void fill(std::size_t lane, const Lattice::State& state, std::size_t rank) {
    double chips = 0;  // added up, since a small stack would be lost in taking from the total
    for (std::size_t index = 0; index < classes_.size(); ++index) {
      const auto left = static_cast<double>(classes_[index].players - state[index]);
      players_left_[index * kLanes + lane] = left;
      chips += left * classes_[index].stack;
    }
    chips_left_[lane] = chips;

    double* HWY_RESTRICT inflow = &inflows_[lane * width_];
    if (sweep_.level == 0) inflow[0] = 1;
    sweep_.outer.for_each_parent(
        state, sweep_.level, rank, [&](std::size_t index, std::size_t parent) HWY_ATTR {
          const double racing = (players_left_[index * kLanes + lane] + 1) * classes_[index].stack;
          const double* HWY_RESTRICT rates = sweep_.parents + parent * sweep_.parent_width;
          std::size_t i = 0;
          for (; i + kLanes <= width_; i += kLanes) {
            store(hn::MulAdd(splat(racing), load(rates + i), load(inflow + i)), inflow + i);
          }
          for (; i < width_; ++i) inflow[i] += racing * rates[i];
        });
  }

  /// Solves and stores the first `count` lanes, whose ranks start at `first`.
  void solve(std::size_t first, std::size_t count) {
    const auto across = hn::ConvertTo(hn::RebindToSigned<Doubles>(),
                                      counting_from(0) * splat(static_cast<double>(width_)));
    const Vec chips_left = load(chips_left_.data());
    for (std::size_t step = 0; step < sweep_.depth; ++step) {
      Vec of_level = zeros();
      for (std::size_t i = block_.level_starts[step]; i < block_.level_starts[step + 1]; ++i) {
        Vec chance = hn::GatherIndex(Doubles(), &inflows_[i], across);
        for (std::size_t k = block_.step_starts[i]; k < block_.step_starts[i + 1]; ++k) {
          chance = hn::MulAdd(splat(block_.steps[k].chips), rates_[block_.steps[k].parent], chance);
        }
        rates_[i] = chance / (chips_left + splat(block_.chips_left[i]));
        by_state_[i] += rates_[i];
        of_level += rates_[i];
      }
      for (std::size_t index = 0; index < classes_.size(); ++index) {
        Vec& sum = by_class_[index * sweep_.depth + step];
        sum = hn::MulAdd(load(&players_left_[index * kLanes]), of_level, sum);
      }
    }
    const auto* rates = reinterpret_cast<const double*>(rates_);
    for (std::size_t lane = 0; lane < count; ++lane) {
      double* HWY_RESTRICT out = sweep_.rates + (first + lane) * width_;
      for (std::size_t i = 0; i < width_; ++i) out[i] = rates[i * kLanes + lane];
    }
    std::fill(inflows_.begin(), inflows_.end(), 0.0);
  }

  [[nodiscard]] std::vector<double> tally() const {
    const std::size_t depth = sweep_.depth;
    const std::size_t inner = block_.players_left.size() / block_.chips_left.size();
    std::vector<double> rows((inner + classes_.size()) * depth);
    for (std::size_t step = 0; step < depth; ++step) {
      for (std::size_t i = block_.level_starts[step]; i < block_.level_starts[step + 1]; ++i) {
        const double rate = sum_of(by_state_[i]);
        for (std::size_t index = 0; index < inner; ++index) {
          rows[index * depth + step] += rate * block_.players_left[i * inner + index];
        }
      }
    }
    for (std::size_t i = 0; i < classes_.size() * depth; ++i)
      rows[inner * depth + i] = sum_of(by_class_[i]);
    return rows;
  }

 private:
  const LevelSweep& sweep_;
  const Block& block_;
  const std::span<const StackClass> classes_;
  const std::size_t width_;
  std::vector<double> inflows_;       // a block for each lane
  std::vector<double> players_left_;  // the lanes for each class
  std::array<double, kLanes> chips_left_;
  Vectors memory_;
  Vec* const rates_;
  Vec* const by_state_;
  Vec* const by_class_;
};

std::vector<double> sweep_ranks(const LevelSweep& sweep, std::size_t first, std::size_t end) {
  BlockBatch batch(sweep);
  Lattice::State state = sweep.outer.state_at(sweep.level, first);
  for (; first < end; first += kLanes) {
    const std::size_t count = std::min(kLanes, end - first);
    for (std::size_t lane = 0; lane < count; ++lane) {
      batch.fill(lane, state, first + lane);
      if (first + lane + 1 < end) sweep.outer.advance(state);
    }
    batch.solve(first, count);
  }
  return batch.tally();
}

}  // namespace
}  // namespace payjump::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::engine {

HWY_EXPORT(sweep_ranks);

std::vector<double> sweep_blocks(const LevelSweep& sweep, std::size_t first, std::size_t end) {
  return HWY_DYNAMIC_DISPATCH(sweep_ranks)(sweep, first, end);
}

}  // namespace payjump::engine
#endif
