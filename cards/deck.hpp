#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "cards/cards.hpp"

namespace payjump::cards {

/// SplitMix64 (Steele, Lea and Flood, 2014). A stream costs nothing to start, so each task has its
/// own, and threads change no bit.
class Random {
 public:
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mixed(mixed(seed + kStep) + stream)) {}

  std::uint64_t next() { return mixed(state_ += kStep); }

  /// From 0 to `count - 1`, for a small count.
  std::size_t below(std::size_t count) { return (next() >> 16) * count >> 48; }

  /// From 0 to just under 1.
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  static std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

/// The cards that are left to deal.
class Deck {
 public:
  explicit Deck(CardSet gone = 0) {
    for (CardSet left = kWholeDeck & ~gone; left != 0; left &= left - 1)
      cards_[size_++] = first_of(left);
  }

  Card deal(Random& random) {
    std::swap(cards_[dealt_], cards_[dealt_ + random.below(size_ - dealt_)]);
    return cards_[dealt_++];
  }

  /// Takes back all that it has dealt.
  void gather() { dealt_ = 0; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Card operator[](std::size_t position) const { return cards_[position]; }

 private:
  std::array<Card, kRanks * kSuits> cards_{};
  std::size_t size_ = 0;
  std::size_t dealt_ = 0;
};

}  // namespace payjump::cards
