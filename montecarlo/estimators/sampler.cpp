#include "montecarlo/estimators/sampler.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace payjump::montecarlo {

Sampler::Sampler(Clocks clocks, std::vector<TallyLadder> ladders)
    : clocks_(std::move(clocks)), ladders_(std::move(ladders)) {}

std::size_t Sampler::deciding_places() const noexcept {
  std::size_t places = 0;
  for (const TallyLadder& ladder : ladders_) places = std::max(places, ladder.prizes.size());
  return places;
}

std::uint64_t Sampler::block_size() const {
  // A million clocks take a few milliseconds, beside which merging a tally is cheap.
  const auto usual = std::clamp<std::uint64_t>(std::bit_floor((1U << 20) / players()), 8, 1U << 15);
  return std::min(usual, longest_block());
}

std::uint64_t Sampler::longest_block() const {
  constexpr std::size_t kMostClocks = 1U << 23;
  return std::max<std::uint64_t>(1, std::bit_floor(kMostClocks / players()));
}

double Sampler::worst_error(const Tally& tally) const {
  double worst = 0;
  for (std::size_t ladder = 0; ladder < ladders_.size(); ++ladder) {
    for (std::size_t player = 0; player < players(); ++player) {
      worst = std::max(worst, relative_error(equity(tally, ladder, player), ladders_[ladder]));
    }
  }
  return worst;
}

}  // namespace payjump::montecarlo
