#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

#include "montecarlo/clocks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "montecarlo/clocks_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "montecarlo/polynomial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::montecarlo::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<double> kDoubles;
constexpr hn::ScalableTag<std::uint64_t> kWide;
constexpr hn::ScalableTag<std::uint32_t> kNarrow;
constexpr std::size_t kLanes = hn::MaxLanes(kDoubles);
constexpr std::size_t kGroup = hn::MaxLanes(kNarrow);
using Doubles = hn::Vec<decltype(kDoubles)>;

/// A 32-bit word in the low half of each 64-bit lane. The high halves are never cleared, because
/// the multiplication ignores them.
using Words = hn::Vec<decltype(kWide)>;

/// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011), with a different counter in each lane.
class Philox {
 public:
  struct Block {
    Words w0, w1, w2, w3;
  };

  explicit Philox(std::uint64_t seed) {
    for (std::uint64_t round = 0; round < kRounds; ++round) {
      keys_[round] = {hn::Set(kWide, seed + round * 0x9E3779B9),
                      hn::Set(kWide, (seed >> 32) + round * 0xBB67AE85)};
    }
  }

  /// Turns counters into random words. Several at once hide the multiplier's latency.
  template <std::size_t kBlocks>
  HWY_INLINE void scramble(std::array<Block, kBlocks>& blocks) const {
#pragma GCC unroll 10
    for (const Key& key : keys_) {
#pragma GCC unroll 4
      for (Block& block : blocks) {
        const Words left = multiply(block.w0, 0xD2511F53);
        const Words right = multiply(block.w2, 0xCD9E8D57);
        block = {hn::Xor(hn::ShiftRight<32>(right), hn::Xor(block.w1, key.low)), right,
                 hn::Xor(hn::ShiftRight<32>(left), hn::Xor(block.w3, key.high)), left};
      }
    }
  }

 private:
  static constexpr std::size_t kRounds = 10;

  struct Key {
    Words low, high;
  };

  static HWY_INLINE Words multiply(Words words, std::uint32_t factor) {
    return hn::MulEven(hn::BitCast(kNarrow, words), hn::Set(kNarrow, factor));
  }

  std::array<Key, kRounds> keys_;
};

HWY_INLINE Words bits_of(double value) {
  return hn::Set(kWide, std::bit_cast<std::uint64_t>(value));
}

HWY_INLINE Doubles uniform(Words low, Words high) {
  const Words random = hn::Or(hn::ShiftLeft<32>(high), hn::And(low, hn::Set(kWide, 0xFFFFFFFF)));
  const Doubles one_to_two = hn::BitCast(kDoubles, hn::Or(hn::ShiftRight<12>(random), bits_of(1)));
  return hn::Sub(one_to_two, hn::Set(kDoubles, 1 - 0x1p-53));
}

/// -log(x) for x in (0, 1), to 4e-14 of itself.
HWY_INLINE Doubles minus_log(Doubles x) {
  // x = 2^exponent * m, with m from sqrt(1/2) to sqrt(2).
  const Words least = bits_of(std::numbers::sqrt2 / 2);
  const Words carried = hn::Add(hn::BitCast(kWide, x), hn::Sub(bits_of(1), least));
  const Doubles exponent =
      hn::Sub(hn::BitCast(kDoubles, hn::Or(hn::ShiftRight<52>(carried), bits_of(0x1p52))),
              hn::Set(kDoubles, 0x1p52 + 1023));
  const Words fraction = hn::And(carried, hn::Set(kWide, (std::uint64_t{1} << 52) - 1));
  const Doubles m = hn::BitCast(kDoubles, hn::Add(fraction, least));

  // -log(m) = 2 atanh(z).
  constexpr std::array kSeries{2.0, 2. / 3, 2. / 5, 2. / 7, 2. / 9, 2. / 11, 2. / 13, 2. / 15};
  const Doubles one = hn::Set(kDoubles, 1);
  const Doubles z = hn::Div(hn::Sub(one, m), hn::Add(one, m));
  return hn::MulAdd(z, polynomial(kDoubles, kSeries, hn::Mul(z, z)),
                    hn::Mul(exponent, hn::Set(kDoubles, -std::numbers::ln2)));
}

}  // namespace

void draw_across_players(std::span<const double> mean_times, std::uint64_t seed,
                         std::uint64_t sample, double* times) {
  const Philox philox(seed);
  for (std::size_t player = 0; player < mean_times.size(); player += 2 * kLanes) {
    std::array blocks{Philox::Block{hn::Iota(kWide, player / 2), hn::Zero(kWide),
                                    hn::Set(kWide, sample), hn::Set(kWide, sample >> 32)}};
    philox.scramble(blocks);
    hn::StoreInterleaved2(uniform(blocks[0].w0, blocks[0].w1), uniform(blocks[0].w2, blocks[0].w3),
                          kDoubles, times + player);
  }
  for (std::size_t player = 0; player < mean_times.size(); player += kLanes) {
    const Doubles wait = minus_log(hn::LoadU(kDoubles, times + player));
    hn::StoreU(hn::Mul(wait, hn::LoadU(kDoubles, &mean_times[player])), kDoubles, times + player);
  }
}

void draw_across_samples(std::span<const double> mean_times, std::uint64_t seed,
                         std::uint64_t first, double* times) {
  constexpr std::size_t kBlocks = kGroup / kLanes;
  const Philox philox(seed);
  for (std::size_t player = 0; player < mean_times.size(); player += 2) {
    std::array<Philox::Block, kBlocks> blocks;
    for (std::size_t i = 0; i < kBlocks; ++i) {
      blocks[i] = {hn::Set(kWide, player / 2), hn::Zero(kWide), hn::Iota(kWide, first + i * kLanes),
                   hn::Set(kWide, first >> 32)};
    }
    philox.scramble(blocks);
    for (std::size_t i = 0; i < kBlocks; ++i) {
      double* const even = times + player * kGroup + i * kLanes;
      hn::StoreU(uniform(blocks[i].w0, blocks[i].w1), kDoubles, even);
      hn::StoreU(uniform(blocks[i].w2, blocks[i].w3), kDoubles, even + kGroup);
    }
  }
  for (std::size_t player = 0; player < mean_times.size(); ++player) {
    const Doubles mean = hn::Set(kDoubles, mean_times[player]);
    for (std::size_t i = 0; i < kBlocks; ++i) {
      double* const time = times + player * kGroup + i * kLanes;
      hn::StoreU(hn::Mul(minus_log(hn::LoadU(kDoubles, time)), mean), kDoubles, time);
    }
  }
}

std::size_t samples_in_group() { return kGroup; }

}  // namespace payjump::montecarlo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::montecarlo {

HWY_EXPORT(draw_across_players);
HWY_EXPORT(draw_across_samples);
HWY_EXPORT(samples_in_group);

Clocks::Clocks(std::span<const double> stacks, std::uint64_t seed)
    : rates_(stacks.size()), mean_times_(stacks.size() + kVectorPadding), seed_(seed) {
  const double largest = *std::max_element(stacks.begin(), stacks.end());
  for (std::size_t player = 0; player < stacks.size(); ++player) {
    rates_[player] = stacks[player] / largest;
    mean_times_[player] = largest / stacks[player];
    slowest_rate_ = std::min(slowest_rate_, rates_[player]);
    total_rate_ += rates_[player];
  }
}

void Clocks::draw(std::uint64_t sample, double* times) const {
  HWY_DYNAMIC_DISPATCH(draw_across_players)({mean_times_.data(), players()}, seed_, sample, times);
}

void Clocks::draw_group(std::uint64_t first, double* times) const {
  HWY_DYNAMIC_DISPATCH(draw_across_samples)({mean_times_.data(), players()}, seed_, first, times);
}

std::size_t Clocks::group_size() { return HWY_DYNAMIC_DISPATCH(samples_in_group)(); }

}  // namespace payjump::montecarlo
#endif
