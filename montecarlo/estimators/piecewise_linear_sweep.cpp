#include "montecarlo/estimators/piecewise_linear_sweep.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace payjump::montecarlo {
namespace {

constexpr std::size_t kMostBends = 12;

std::size_t cell_of(double time) {
  return (std::bit_cast<std::uint64_t>(time + kTimeShift) >> kOffsetBits) - kFirstCell;
}

double start_of(std::size_t cell) {
  return std::bit_cast<double>((cell + kFirstCell) << kOffsetBits) - kTimeShift;
}

}  // namespace

std::vector<std::size_t> PiecewiseLinearSweep::worthwhile_bends(
    std::span<const TallyLadder> ladders, std::size_t players) {
  if (players > kMostPlayersInGroupRace) return {};
  std::vector<std::size_t> bends;
  std::size_t jumps = 0;
  for (const TallyLadder& ladder : ladders) {
    for (std::size_t place = 0; place < ladder.jumps.size(); ++place) {
      if (ladder.jump(place) != 0) ++jumps;
      if (ladder.jump(place) != ladder.jump(place + 1)) bends.push_back(place + 1);
    }
  }
  std::sort(bends.begin(), bends.end());
  bends.erase(std::unique(bends.begin(), bends.end()), bends.end());

  // A jump costs PlaceSweep about 32 times what a bend costs here for one player.
  if (bends.size() > kMostBends || 32 * jumps < (bends.size() + 3) * players) return {};
  return bends;
}

PiecewiseLinearSweep::PiecewiseLinearSweep(const Clocks& clocks, const Octaves& octaves,
                                           std::vector<std::size_t> bends)
    : clocks_(clocks),
      octaves_(octaves),
      bends_(std::move(bends)),
      cells_per_piece_(cell_of(kLongestWait / clocks.slowest_rate()) + 1),
      cells_((bends_.size() + 1) * cells_per_piece_),
      own_parts_(
          core::aligned_array(bends_.size() * clocks.players() * Clocks::group_size(), 0.0)) {}

void PiecewiseLinearSweep::move_to(std::span<const TallyLadder> ladders,
                                   std::span<RateCurve> shared, double* totals) {
  const std::size_t players = clocks_.players();
  const std::vector<double> own_parts = take_own_parts_of_all();
  for (std::size_t bend = 0; bend < bends_.size(); ++bend) {
    const RateCurve piece = take_piece(bend);
    for (std::size_t ladder = 0; ladder < ladders.size(); ++ladder) {
      const double jump = ladders[ladder].jump(bends_[bend] - 1);
      for (std::size_t octave = 0; octave < piece.size(); ++octave) {
        for (std::size_t node = 0; node < Octaves::kNodes; ++node) {
          shared[ladder][octave].at_node[node] += jump * piece[octave].at_node[node];
        }
      }
      const double change = jump - ladders[ladder].jump(bends_[bend]);
      if (change == 0) continue;
      for (std::size_t player = 0; player < players; ++player) {
        totals[ladder * players + player] += change * own_parts[bend * players + player];
      }
    }
  }
}

RateCurve PiecewiseLinearSweep::take_piece(std::size_t bend) {
  static const auto basis = core::ChebyshevNodes::cardinal_powers<kMoments>();
  const auto& nodes = core::ChebyshevNodes::of(kMoments);
  terms_.clear();
  for (std::size_t cell = 0; cell < cells_per_piece_; ++cell) {
    auto& moments = cells_[bend * cells_per_piece_ + cell].moments;
    if (moments[0] == 0) continue;
    const double half_width = (start_of(cell + 1) - start_of(cell)) / 2;
    for (std::size_t node = 0; node < kMoments; ++node) {
      double weight = 0;
      for (std::size_t power = 0; power < kMoments; ++power) {
        weight += basis[power][node] * moments[power];
      }
      terms_.push_back({start_of(cell) + half_width * (1 + nodes[node]), weight});
    }
    moments = {};
  }
  RateCurve curve(octaves_.count);
  add_to_curve(octaves_, terms_, curve);
  return curve;
}

}  // namespace payjump::montecarlo
