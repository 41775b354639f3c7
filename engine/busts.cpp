#include "engine/busts.hpp"

#include <algorithm>

#include "core/numeric/scaled_sum.hpp"

namespace payjump::engine {

double shared_prize(std::span<const double> prizes, std::size_t first, std::size_t count) noexcept {
  const auto from_first = prizes.subspan(std::min(first, prizes.size()));
  return core::ScaledSum(from_first.first(std::min(count, from_first.size()))).divided_by(count);
}

Busts::Busts(const Field& field) : stacks_(field.stacks()) {
  if (field.live_players() == field.players()) return;
  live_stacks_.reserve(field.live_players());
  for (std::size_t player = 0; player < stacks_.size(); ++player) {
    if (stacks_[player] > 0) {
      live_stacks_.push_back(stacks_[player]);
    } else {
      busted_.push_back({.player = player});
    }
  }

  const auto before = field.stacks_before();
  const auto finishes_higher = [&](const SharedPlaces& a, const SharedPlaces& b) {
    return !before.empty() && before[a.player] > before[b.player];
  };
  std::stable_sort(busted_.begin(), busted_.end(), finishes_higher);
  for (auto tie = busted_.begin(); tie != busted_.end();) {
    const auto end = std::upper_bound(tie, busted_.end(), *tie, finishes_higher);
    const std::size_t first = live_stacks_.size() + (tie - busted_.begin());
    for (const std::size_t count = end - tie; tie != end; ++tie) *tie = {tie->player, first, count};
  }
}

std::vector<double> Busts::spread(std::vector<double> live, std::size_t width) const {
  if (busted_.empty()) return live;
  std::vector<double> all(stacks_.size() * width);
  const double* next = live.data();
  for (std::size_t player = 0; player < stacks_.size(); ++player) {
    if (stacks_[player] == 0) continue;
    std::copy_n(next, width, all.data() + player * width);
    next += width;
  }
  return all;
}

std::vector<double> Busts::equities(std::vector<double> live, const Payouts& payouts) const {
  std::vector<double> all = spread(std::move(live));
  std::size_t priced = 0;  // a bust is never first, so this matches none at the start
  double prize = 0;
  for (const SharedPlaces& bust : busted_) {
    if (bust.first != priced) prize = shared_prize(payouts.prizes(), bust.first, bust.count);
    priced = bust.first;
    all[bust.player] = prize;
  }
  return all;
}

std::vector<double> Busts::places(std::vector<double> live, std::size_t top,
                                  std::span<const std::size_t> chosen) const {
  if (busted_.empty()) return live;
  const std::size_t live_top = std::min(top, live_stacks_.size());
  const std::size_t rows = chosen.empty() ? stacks_.size() : chosen.size();
  std::vector<double> all(rows * top);
  const double* next = live.data();
  for (std::size_t row = 0; row < rows; ++row) {
    if (stacks_[chosen.empty() ? row : chosen[row]] == 0) continue;
    std::copy_n(next, live_top, all.data() + row * top);
    next += live_top;
  }
  for (const SharedPlaces& bust : busted_) {
    const std::size_t row =
        chosen.empty() ? bust.player : std::ranges::find(chosen, bust.player) - chosen.begin();
    for (std::size_t place = bust.first;
         row < rows && place < std::min(top, bust.first + bust.count); ++place)
      all[row * top + place] = 1.0 / bust.count;
  }
  return all;
}

}  // namespace payjump::engine
