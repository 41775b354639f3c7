#include <algorithm>
#include <array>
#include <bit>
#include <numbers>

#include "core/simd/unroll.hpp"
#include "montecarlo/draw/clocks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "montecarlo/draw/clocks_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/simd/polynomial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::montecarlo::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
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

/// So many blocks at once hide the multiplier's latency.
constexpr std::size_t kBlocks = 4;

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

  /// Turns counters into random words.
  HWY_INLINE void scramble(std::array<Block, kBlocks>& blocks) const {
    PAYJUMP_UNROLLED
    for (const Key& key : keys_) {
      PAYJUMP_UNROLLED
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

/// The first half of -log(x), for x in (0, 1): x is 2^exponent * (1 - z) / (1 + z), with z small.
struct Reduced {
  Doubles exponent, z;
};

HWY_INLINE Reduced reduce(Doubles x) {
  const Words least = bits_of(std::numbers::sqrt2 / 2);
  const Words carried = hn::Add(hn::BitCast(kWide, x), hn::Sub(bits_of(1), least));
  const Doubles exponent =
      hn::Sub(hn::BitCast(kDoubles, hn::Or(hn::ShiftRight<52>(carried), bits_of(0x1p52))),
              hn::Set(kDoubles, 0x1p52 + 1023));
  const Words fraction = hn::And(carried, hn::Set(kWide, (std::uint64_t{1} << 52) - 1));
  const Doubles mantissa = hn::BitCast(kDoubles, hn::Add(fraction, least));
  const Doubles one = hn::Set(kDoubles, 1);
  return {exponent, hn::Div(hn::Sub(one, mantissa), hn::Add(one, mantissa))};
}

/// The second half: 2 atanh(z) - exponent * log(2), to 4e-14 of itself.
HWY_INLINE Doubles minus_log(const Reduced& x) {
  constexpr std::array kSeries{2.0, 2. / 3, 2. / 5, 2. / 7, 2. / 9, 2. / 11, 2. / 13, 2. / 15};
  return hn::MulAdd(x.z, polynomial(kDoubles, kSeries, hn::Mul(x.z, x.z)),
                    hn::Mul(x.exponent, hn::Set(kDoubles, -std::numbers::ln2)));
}

/// Turns `size` uniform numbers into times, in place, where `mean_at(i)` is the vector of mean
/// times from `i`. Each division starts two turns before it is needed, so this reads up to three
/// vectors past the end, and writes less than one.
template <class Means>
HWY_INLINE void make_times(double* times, std::size_t size, const Means& mean_at) {
  Reduced now = reduce(hn::LoadU(kDoubles, times));
  Reduced next = reduce(hn::LoadU(kDoubles, times + kLanes));
  for (std::size_t i = 0; i < size; i += kLanes) {
    const Reduced later = reduce(hn::LoadU(kDoubles, times + i + 2 * kLanes));
    hn::StoreU(hn::Mul(minus_log(now), mean_at(i)), kDoubles, times + i);
    now = next;
    next = later;
  }
}

}  // namespace

void draw_across_players(std::span<const double> mean_times, std::uint64_t seed,
                         std::uint64_t sample, double* times) {
  const Philox philox(seed);
  Words pairs = hn::Iota(kWide, 0);
  for (std::size_t player = 0; player < mean_times.size(); player += 2 * kLanes * kBlocks) {
    std::array<Philox::Block, kBlocks> blocks;
    for (Philox::Block& block : blocks) {
      block = {pairs, hn::Zero(kWide), hn::Set(kWide, sample), hn::Set(kWide, sample >> 32)};
      pairs = hn::Add(pairs, hn::Set(kWide, kLanes));
    }
    philox.scramble(blocks);
    for (std::size_t i = 0; i < kBlocks; ++i) {
      hn::StoreInterleaved2(uniform(blocks[i].w0, blocks[i].w1),
                            uniform(blocks[i].w2, blocks[i].w3), kDoubles,
                            times + player + 2 * kLanes * i);
    }
  }
  make_times(times, mean_times.size(),
             [&](std::size_t i) HWY_ATTR { return hn::LoadU(kDoubles, mean_times.data() + i); });
}

void draw_across_samples(std::span<const double> mean_times, std::uint64_t seed,
                         std::uint64_t first, double* times) {
  constexpr std::size_t kVectors = kGroup / kLanes;
  constexpr std::size_t kPairs = kBlocks / kVectors;
  const Philox philox(seed);
  const Words samples = hn::Iota(kWide, first);
  for (std::size_t pair = 0; 2 * pair < mean_times.size(); pair += kPairs) {
    std::array<Philox::Block, kBlocks> blocks;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      blocks[i] = {hn::Set(kWide, pair + i / kVectors), hn::Zero(kWide),
                   hn::Add(samples, hn::Set(kWide, i % kVectors * kLanes)),
                   hn::Set(kWide, first >> 32)};
    }
    philox.scramble(blocks);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      double* const even = times + 2 * (pair + i / kVectors) * kGroup + i % kVectors * kLanes;
      hn::StoreU(uniform(blocks[i].w0, blocks[i].w1), kDoubles, even);
      hn::StoreU(uniform(blocks[i].w2, blocks[i].w3), kDoubles, even + kGroup);
    }
  }
  make_times(times, mean_times.size() * kGroup,
             [&](std::size_t i) HWY_ATTR { return hn::Set(kDoubles, mean_times[i / kGroup]); });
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
