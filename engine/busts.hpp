#pragma once

#include <cstddef>
#include <payjump/field.hpp>
#include <payjump/payouts.hpp>
#include <span>
#include <vector>

namespace payjump::engine {

/// The places, from 0, that a busted player shares evenly with those who tied.
struct SharedPlaces {
  std::size_t player = 0;
  std::size_t first = 0;
  std::size_t count = 0;
};

/// The mean prize of `count` places from `first`, where those past the last pay nothing.
double shared_prize(std::span<const double> prizes, std::size_t first, std::size_t count) noexcept;

/// A field parted into the players who race on and those whose places are settled.
/// It refers to the Field, which must outlive it.
class Busts {
 public:
  explicit Busts(const Field& field);

  /// The positive stacks, in the field's order.
  [[nodiscard]] std::span<const double> live_stacks() const noexcept {
    return busted_.empty() ? stacks_ : live_stacks_;
  }

  /// The busted players, best place first.
  [[nodiscard]] std::span<const SharedPlaces> busted() const noexcept { return busted_; }

  /// Turns `width` values for each live player into as many for each player, 0 for the busted.
  [[nodiscard]] std::vector<double> spread(std::vector<double> live, std::size_t width = 1) const;

  /// Everyone's equities, from those of the live players.
  [[nodiscard]] std::vector<double> equities(std::vector<double> live,
                                             const Payouts& payouts) const;

  /// Everyone's chances of the first `top` places, from `min(top, live players)` for each live one.
  /// If some are `chosen`, both have their rows alone.
  [[nodiscard]] std::vector<double> places(std::vector<double> live, std::size_t top,
                                           std::span<const std::size_t> chosen = {}) const;

 private:
  std::span<const double> stacks_;
  std::vector<double> live_stacks_;
  std::vector<SharedPlaces> busted_;
};

}  // namespace payjump::engine
