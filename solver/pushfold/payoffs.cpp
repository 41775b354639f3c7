#include "solver/pushfold/payoffs.hpp"

#include <algorithm>

namespace payjump::solver {
namespace {

analysis::PerSeat<double> equities_at(const analysis::Leaf& leaf, const analysis::Ending& ending) {
  auto [equities, bounties] = leaf.price(ending);
  std::ranges::transform(equities, bounties, equities.begin(), std::plus());
  return equities;
}

}  // namespace

Payoffs::Payoffs(const Game& game, const analysis::Leaf& leaf, double big_blind)
    : game_(game),
      leaf_(leaf),
      big_blind_(big_blind),
      before_(equities_at(leaf, analysis::Ending(leaf.seats()))),
      home_bits_(game.turns() + 8),
      entries_((std::size_t{1} << home_bits_) + kProbes) {}

float Payoffs::price(Places places, std::size_t turn) const {
  const analysis::PerSeat<double> after = equities_at(leaf_, game_.ending(places));
  analysis::PerSeat<float> payoffs{};
  std::ranges::transform(game_.order(), payoffs.begin(), [&](std::size_t seat) {
    return static_cast<float>((after[seat] - before_[seat]) / big_blind_);
  });
  constexpr Places kBeingWritten = ~Places{0};
  for (Entry& entry : std::span(home_of(places), kProbes)) {
    if (Places none = 0; !entry.places.compare_exchange_strong(none, kBeingWritten)) continue;
    entry.payoffs = payoffs;
    entry.places.store(places, std::memory_order_release);
    break;
  }
  return payoffs[turn];
}

}  // namespace payjump::solver
