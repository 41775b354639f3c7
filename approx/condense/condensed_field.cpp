#include "approx/condense/condensed_field.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "approx/condense/octave_nodes.hpp"
#include "approx/condense/stop_time.hpp"
#include "approx/fitted.hpp"
#include "core/numeric/chebyshev.hpp"
#include "core/platform/parallel.hpp"

namespace payjump::approx {
namespace {

/// Players to a task. Summing each chunk apart also keeps a crowd's moments from drifting.
constexpr std::size_t kPlayersPerChunk = 1 << 15;

/// Interpolation is poor for a clock that is as likely finished as not, at angles near pi. Where
/// this many clocks are in doubt with it, the count has nothing at those angles.
constexpr double kCrowd = 128;

/// An octave whose exposure stays under this is never in doubt, so it needs no crowd.
constexpr double kLowExposure = 0.25;

/// The nodes that interpolate an octave's clocks until the top of it reaches `exposure`.
std::size_t nodes_for(double players, double exposure, double log_accuracy) {
  // A factor first vanishes at an exposure of log 2; the further off that is, the more each node
  // gains. Every player who may finish adds an error of their own.
  const double gain = std::max(
      kLeastOctaveGain, std::log(std::max(1.0, kOctaveReach / exposure - kOctaveReachOffset)));
  const double needed = log_accuracy + std::log1p(players * std::min(1.0, exposure));
  return std::min(static_cast<std::size_t>(needed / gain + 2), core::ChebyshevNodes::kMost);
}

}  // namespace

CondensedField::CondensedField(const core::LiveStacks& stacks, std::size_t paid,
                               const ErrorBudget& budget, unsigned threads)
    : field_(stacks),
      grid_(stacks, budget.interpolation() > 15 ? kCellTerms : kFewCellTerms),
      threads_(threads),
      chunks_(core::pieces(stacks.size(), kPlayersPerChunk)) {
  measure_cells();
  stop_time_ = approx::stop_time(grid_, moments_, paid, budget.stop());
  plan_octaves(budget.interpolation());
  find_lone_players();
  choose_representatives();
}

PlayerRange CondensedField::chunk(std::size_t index) const {
  return {players() * index / chunks_, players() * (index + 1) / chunks_};
}

std::span<const Cell> CondensedField::moments_of(std::size_t octave) const {
  return std::span(moments_).subspan(octave * kCellsPerOctave, kCellsPerOctave);
}

void CondensedField::measure_cells() {
  std::vector<std::vector<Cell>> parts(chunks_);
  core::for_each_task(chunks_, threads_, [&](std::size_t index) {
    parts[index].resize(grid_.cells());
    add_to_cells(field_, chunk(index), grid_, parts[index]);
  });
  moments_ = std::move(parts.front());
  for (const std::vector<Cell>& part : std::span(parts).subspan(1)) {
    for (std::size_t cell = 0; cell < part.size(); ++cell) {
      for (std::size_t term = 0; term < kCellTerms; ++term) {
        moments_[cell].terms[term] += part[cell].terms[term];
      }
    }
  }
}

void CondensedField::plan_octaves(double log_accuracy) {
  octaves_.reserve(grid_.octaves());
  std::size_t representatives = 0;
  for (std::size_t index = 0; index < grid_.octaves(); ++index) {
    const double least = grid_.edge(index * kCellsPerOctave);
    double members = 0;
    double cell_widths = 0;  // the stacks, counted in those
    double centre = kCellsPerOctave + 0.5;
    for (const Cell& cell : moments_of(index)) {
      members += cell.terms[0];
      cell_widths += cell.terms[0] * centre++ + cell.terms[1];
    }
    const double exposure = 2 * least * stop_time_;
    const std::size_t nodes = nodes_for(members, exposure, log_accuracy);
    // Smaller stacks are in doubt at least as much as their chips would be at this octave's size.
    const bool smooth = exposure <= kLowExposure || members + chips_ / least >= kCrowd;
    const auto count = static_cast<std::size_t>(members);
    const bool crowded = smooth && count > nodes;
    octaves_.push_back({least, count, representatives, crowded ? nodes : count, crowded});
    representatives += octaves_.back().representatives;
    chips_ += cell_widths * least / kCellsPerOctave;
  }
  stacks_.resize(representatives);
  weights_.resize(representatives, 1);
}

void CondensedField::find_lone_players() {
  std::uint64_t sparse = 0;
  std::size_t count = 0;
  for (std::size_t index = 0; index < octaves_.size(); ++index) {
    if (octaves_[index].crowded || octaves_[index].players == 0) continue;
    sparse |= std::uint64_t{1} << index;
    count += octaves_[index].players;
  }
  if (count == 0) return;
  std::vector<std::vector<std::uint32_t>> found(chunks_);
  core::for_each_task(chunks_, threads_, [&](std::size_t index) {
    found[index] = players_in(field_, chunk(index), grid_, sparse);
  });
  lone_players_.reserve(count);
  for (const auto& part : found) {
    for (const std::uint32_t player : part) lone_players_.push_back({field_[player], player, 0});
  }
  std::sort(lone_players_.begin(), lone_players_.end(),
            [](const Lone& a, const Lone& b) { return a.stack < b.stack; });
}

void CondensedField::choose_representatives() {
  auto lone = lone_players_.begin();
  for (std::size_t index = 0; index < octaves_.size(); ++index) {
    const Octave& octave = octaves_[index];
    const auto stacks =
        std::span(stacks_).subspan(octave.first_representative, octave.representatives);
    if (octave.crowded) {
      const core::ChebyshevNodes& nodes = core::ChebyshevNodes::of(octave.representatives);
      for (std::size_t node = 0; node < nodes.size(); ++node) {
        stacks[node] = octave.least_stack * (1.5 + nodes[node] / 2);
      }
      weigh_nodes(moments_of(index),
                  std::span(weights_).subspan(octave.first_representative, octave.representatives));
    } else {
      for (std::size_t member = 0; member < octave.players; ++member, ++lone) {
        stacks[member] = lone->stack;
        lone->representative = octave.first_representative + member;
      }
    }
  }
}

void CondensedField::expand(std::span<const double> per_chip, const core::Ladder::ToMoney& to_money,
                            std::span<double> equities) const {
  std::vector<Cell> polynomials(grid_.cells());
  for (std::size_t index = 0; index < octaves_.size(); ++index) {
    const Octave& octave = octaves_[index];
    if (!octave.crowded) continue;
    interpolate_to_cells(per_chip.subspan(octave.first_representative, octave.representatives),
                         moments_of(index),
                         std::span(polynomials).subspan(index * kCellsPerOctave, kCellsPerOctave));
  }
  core::for_each_task(chunks_, threads_, [&](std::size_t index) {
    evaluate_cells(field_, chunk(index), grid_, polynomials, to_money, equities);
  });
  for (const Lone& lone : lone_players_) {
    equities[lone.player] = to_money(lone.stack * per_chip[lone.representative]);
  }
}

void CondensedField::expand_rows(std::span<const double> per_chip, std::size_t width,
                                 std::span<double> chances) const {
  const auto write_row = [&](std::size_t player, std::size_t first,
                             std::span<const double> shares) {
    const auto row = chances.subspan(player * width, width);
    std::fill(row.begin(), row.end(), 0.0);
    for (std::size_t node = 0; node < shares.size(); ++node) {
      const double chips = field_[player] * shares[node];
      const double* values = &per_chip[(first + node) * width];
      for (std::size_t column = 0; column < width; ++column) row[column] += chips * values[column];
    }
    for (double& chance : row) chance = std::clamp(chance, 0.0, 1.0);
  };

  const std::size_t rows_per_task = core::pieces(kPlayersPerChunk, width + 16);
  core::for_each_task(core::pieces(players(), rows_per_task), threads_, [&](std::size_t task) {
    std::array<double, core::ChebyshevNodes::kMost> shares{};
    const std::size_t end = std::min(players(), (task + 1) * rows_per_task);
    for (std::size_t player = task * rows_per_task; player < end; ++player) {
      const Octave& octave = octaves_[grid_.octave_of(field_[player])];
      if (!octave.crowded) continue;
      const double across = 2 * field_[player] / octave.least_stack - 3;
      core::ChebyshevNodes::of(octave.representatives).shares(across, shares);
      write_row(player, octave.first_representative,
                std::span(shares).first(octave.representatives));
    }
  });
  for (const Lone& lone : lone_players_)
    write_row(lone.player, lone.representative, std::array{1.0});
}

}  // namespace payjump::approx
