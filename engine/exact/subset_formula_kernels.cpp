#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "engine/exact/subset_formula.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/exact/subset_formula_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace payjump::engine::HWY_NAMESPACE {
using namespace core::HWY_NAMESPACE;
namespace {

using Values = SubsetFormula::Values;
constexpr std::size_t kMostPlayers = SubsetFormula::kMostPlayers;

/// Stands in for the empty set's chips, which nothing is divided by, and is lost beside any stack.
constexpr double kNoChips = 0x1p-220;

/// A sum over all subsets of the first players, each joined to one fixed set of later ones.
struct SubsetSum {
  /// Returns the terms of the subsets of the first `Players`, and adds to `holding` those that hold
  /// each of them. `weights` start at the fixed set's size, and `chips` are its chips.
  template <std::size_t Players>
  HWY_INLINE Vec of_first(const Vec* weights, Vec chips) {
    if constexpr (Players == 2) {
      // Four reciprocals from one division, which is the slow step.
      const Vec first = chips + stacks[0];
      const Vec second = chips + stacks[1];
      const Vec both = first + stacks[1];
      const Vec pairs[2] = {chips * first, second * both};
      const Vec reciprocal = splat(1) / (pairs[0] * pairs[1]);
      const Vec shares[2] = {reciprocal * pairs[1], reciprocal * pairs[0]};
      const Vec of_one = weights[1] * chips * shares[0];
      const Vec of_both = weights[2] * second * shares[1];
      const Vec with_second = hn::MulAdd(weights[1] * both, shares[1], of_both);
      holding[0] += of_one + of_both;
      holding[1] += with_second;
      return hn::MulAdd(weights[0] * first, shares[0], of_one) + with_second;
    } else {
      const Vec without = of_first<Players - 1>(weights, chips);
      const Vec with = of_first<Players - 1>(weights + 1, chips + stacks[Players - 1]);
      holding[Players - 1] += with;
      return without + with;
    }
  }

  /// The same for any number of players from 2.
  Vec of_first(std::size_t players, const Vec* HWY_RESTRICT weights, Vec chips) {
    if (players == 2) return of_first<2>(weights, chips);
    if (players == 4) return of_first<4>(weights, chips);
    if (players == 6) return of_first<6>(weights, chips);
    const Vec without = of_first(players - 1, weights, chips);
    const Vec with = of_first(players - 1, weights + 1, chips + stacks[players - 1]);
    holding[players - 1] += with;
    return without + with;
  }

  Vec stacks[kMostPlayers];
  Vec holding[kMostPlayers];
};

/// The last few players are summed over apart: across the lanes for one field, and in a loop for a
/// vector of fields. Both then add up in this order, which gives them the same bits.
constexpr std::size_t lane_players(std::size_t players) {
  return std::min<std::size_t>(std::countr_zero(kLanes), players - 2);
}

template <std::size_t Count = kLanes, std::size_t Stride = 1, class Term>
HWY_INLINE Term pairwise_sum(const Term* terms) {
  if constexpr (Count == 1) {
    return *terms;
  } else {
    return pairwise_sum<Count / 2, 2 * Stride>(terms) +
           pairwise_sum<Count / 2, 2 * Stride>(terms + Stride);
  }
}

Values solve_one(const double* weights, std::size_t players, const Values& stacks) {
  static constexpr std::array<std::int64_t, 8> kSizes{0, 1, 1, 2, 1, 2, 2, 3};
  static constexpr std::array<std::uint64_t, 8> kSets{0, 1, 2, 3, 4, 5, 6, 7};
  const std::size_t across = lane_players(players);
  const std::size_t within = players - across;
  const auto holds = [sets = hn::LoadU(Words(), kSets.data())](std::size_t player) HWY_ATTR {
    return hn::RebindMask(Doubles(), hn::TestBit(sets, hn::Set(Words(), 1U << player)));
  };

  Vec chips = splat(kNoChips);
  for (std::size_t i = 0; i < across; ++i)
    chips += hn::IfThenElseZero(holds(i), splat(stacks[within + i]));
  Vec lane_weights[kMostPlayers + 1];
  const auto sizes = hn::SetTableIndices(Doubles(), kSizes.data());
  const auto real_sets = hn::FirstN(Doubles(), std::size_t{1} << across);
  for (std::size_t size = 0; size <= within; ++size) {
    lane_weights[size] =
        hn::IfThenElseZero(real_sets, hn::TableLookupLanes(load(weights + size), sizes));
  }
  SubsetSum sum;
  for (std::size_t player = 0; player < within; ++player) {
    sum.stacks[player] = splat(stacks[player]);
    sum.holding[player] = zeros();
  }
  const Vec all = sum.of_first(within, lane_weights, chips);
  for (std::size_t i = 0; i < across; ++i)
    sum.holding[within + i] = hn::IfThenElseZero(holds(i), all);

  Values values{};
  for (std::size_t player = 0; player < players; ++player) {
    values[player] = stacks[player] * pairwise_sum(lanes_of(sum.holding[player]).data());
  }
  return values;
}

void solve_many(const double* weights, std::size_t players, std::span<const Values> fields,
                std::span<Values> results) {
  const std::size_t across = lane_players(players);
  const std::size_t within = players - across;
  Vec splat_weights[kMostPlayers + 1];
  for (std::size_t size = 0; size <= players; ++size) splat_weights[size] = splat(weights[size]);
  Vec terms[kMostPlayers][kLanes];  // those of sets that lack the player stay 0
  for (auto& of_player : terms) std::fill_n(of_player, kLanes, zeros());

  SubsetSum sum;
  for (std::size_t first = 0; first < fields.size(); first += kLanes) {
    const std::size_t count = std::min(kLanes, fields.size() - first);
    double columns[kMostPlayers][kLanes];
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const Values& field = fields[first + std::min(lane, count - 1)];
      for (std::size_t player = 0; player < kMostPlayers; ++player)
        columns[player][lane] = field[player];
    }
    for (std::size_t player = 0; player < players; ++player)
      sum.stacks[player] = load(columns[player]);

    for (std::size_t set = 0; set < std::size_t{1} << across; ++set) {
      Vec chips = splat(kNoChips);
      for (std::size_t i = 0; i < across; ++i) {
        if ((set >> i & 1) != 0) chips += sum.stacks[within + i];
      }
      for (std::size_t player = 0; player < within; ++player) sum.holding[player] = zeros();
      const Vec all = sum.of_first(within, splat_weights + std::popcount(set), chips);
      for (std::size_t player = 0; player < within; ++player)
        terms[player][set] = sum.holding[player];
      for (std::size_t i = 0; i < across; ++i) {
        if ((set >> i & 1) != 0) terms[within + i][set] = all;
      }
    }

    for (std::size_t player = 0; player < players; ++player) {
      store(sum.stacks[player] * pairwise_sum(terms[player]), columns[player]);
      for (std::size_t lane = 0; lane < count; ++lane)
        results[first + lane][player] = columns[player][lane];
    }
  }
}

}  // namespace
}  // namespace payjump::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace payjump::engine {

HWY_EXPORT(solve_one);
HWY_EXPORT(solve_many);

SubsetFormula::SubsetFormula(const core::Ladder& ladder, std::size_t players,
                             std::size_t first_place)
    : players_(players) {
  // Each prize, from the last up, adds a diagonal to the table of differences.
  Values diagonal{};
  for (std::size_t size = 1; size <= players; ++size) {
    double difference = ladder[first_place + players - size];
    for (std::size_t order = 0; order + 1 < size; ++order) {
      const double below = std::exchange(diagonal[order], difference);
      difference -= below;
    }
    weights_[size] = diagonal[size - 1] = difference;
  }
}

SubsetFormula::Values SubsetFormula::expectations(const Values& stacks) const {
  if (players_ == 1) return {weights_[1]};
  return HWY_DYNAMIC_DISPATCH(solve_one)(weights_.data(), players_, stacks);
}

void SubsetFormula::expectations(std::span<const Values> fields, std::span<Values> results) const {
  HWY_DYNAMIC_DISPATCH(solve_many)(weights_.data(), players_, fields, results);
}

}  // namespace payjump::engine
#endif
