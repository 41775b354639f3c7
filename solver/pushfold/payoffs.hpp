#pragma once

#include <atomic>
#include <cstddef>
#include <vector>

#include "analysis/hand/leaf.hpp"
#include "solver/pushfold/game.hpp"

namespace payjump::solver {

/// What each way that a hand can end is worth to each seat: big blinds more than it had before.
/// Ten seats have a hundred million endings, so each is priced when first asked for, and remembered
/// while there is room. Many threads may ask at once.
class Payoffs {
 public:
  /// `big_blind` is in the leaf's money. The game and the leaf must outlive this.
  Payoffs(const Game& game, const analysis::Leaf& leaf, double big_blind);

  float operator()(Places places, std::size_t turn) const {
    const Entry* const first = home_of(places);
    for (const Entry* entry = first; entry < first + kProbes; ++entry) {
      if (entry->places.load(std::memory_order_acquire) == places) return entry->payoffs[turn];
    }
    return price(places, turn);
  }

  /// The leaf's equity of each of its seats before the hand.
  [[nodiscard]] const analysis::PerSeat<double>& before() const { return before_; }

 private:
  static constexpr std::size_t kProbes = 4;

  /// Written once.
  struct Entry {
    std::atomic<Places> places;
    analysis::PerSeat<float> payoffs;
  };

  [[nodiscard]] Entry* home_of(Places places) const {
    return &entries_[places * 0x9E3779B97F4A7C15 >> (64 - home_bits_)];
  }

  float price(Places places, std::size_t turn) const;

  const Game& game_;
  const analysis::Leaf& leaf_;
  double big_blind_;
  analysis::PerSeat<double> before_;
  std::size_t home_bits_;
  mutable std::vector<Entry> entries_;
};

}  // namespace payjump::solver
