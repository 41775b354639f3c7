#include "cards/all_ins.hpp"

#include <array>

namespace payjump::cards {
namespace {

constexpr std::int32_t kWins[kHands][kHands] = {
#include "cards/all_ins.inc"
};

/// The pairs of their combos that share no card, for each two hands. It is no lambda, since a
/// compiler would spend a quarter of a minute trying to evaluate one.
auto count_matchups() {
  // Each combo of a hand blocks as many as any other.
  std::array<std::array<std::uint8_t, kHands>, kHands> counts{};
  std::array<bool, kHands> seen{};
  for (const Combo one : kEveryCombo) {
    const std::size_t row = one.hand();
    if (seen[row]) continue;
    seen[row] = true;
    for (const Combo other : kEveryCombo)
      counts[row][other.hand()] += (one.cards() & other.cards()) == 0 ? combos_of(row) : 0;
  }
  return counts;
}

}  // namespace

AllIns all_ins(std::size_t hand, std::size_t rival) {
  static const auto kMatchups = count_matchups();
  const std::int64_t wins = kWins[hand][rival];
  const std::int64_t losses = kWins[rival][hand];
  return {wins, kMatchups[hand][rival] * AllIns::kBoards - wins - losses, losses};
}

}  // namespace payjump::cards
