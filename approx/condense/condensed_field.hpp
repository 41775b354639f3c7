#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "approx/condense/cells.hpp"
#include "approx/error_budget.hpp"
#include "core/ladder.hpp"
#include "core/live_stacks.hpp"

namespace payjump::approx {

/// A field of any size as a few hundred weighted stacks, its representatives, in rising order. A
/// crowded octave sends its Chebyshev nodes; the players of a sparse one stand for themselves.
class CondensedField {
 public:
  struct Octave {
    double least_stack = 0;
    std::size_t players = 0;
    std::size_t first_representative = 0;
    std::size_t representatives = 0;
    bool crowded = false;
  };

  /// Stands for the field until `paid` clocks have surely finished. Refers to the stacks.
  CondensedField(const core::LiveStacks& stacks, std::size_t paid, const ErrorBudget& budget,
                 unsigned threads);

  [[nodiscard]] std::size_t players() const { return field_.size(); }
  [[nodiscard]] double chips() const { return chips_; }
  /// When `paid` clocks have surely finished.
  [[nodiscard]] double stop_time() const { return stop_time_; }

  [[nodiscard]] std::span<const Octave> octaves() const { return octaves_; }
  [[nodiscard]] std::span<const double> stacks() const { return stacks_; }
  [[nodiscard]] std::span<const double> weights() const { return weights_; }

  /// Writes every player's equity, given each representative's expectation of the ladder a chip.
  void expand(std::span<const double> per_chip, const core::Ladder::ToMoney& to_money,
              std::span<double> equities) const;

  /// The same for a row of `width` chances a chip for each representative, giving a row for each
  /// player.
  void expand_rows(std::span<const double> per_chip, std::size_t width,
                   std::span<double> chances) const;

 private:
  struct Lone {
    double stack;
    std::uint32_t player;
    std::uint32_t representative;
  };

  [[nodiscard]] PlayerRange chunk(std::size_t index) const;
  [[nodiscard]] std::span<const Cell> moments_of(std::size_t octave) const;
  void measure_cells();
  void plan_octaves(double log_accuracy);
  void find_lone_players();
  void choose_representatives();

  core::LiveStacks field_;
  CellGrid grid_;
  unsigned threads_;
  std::size_t chunks_;
  std::vector<Cell> moments_;
  double chips_ = 0;
  double stop_time_ = 0;
  std::vector<Octave> octaves_;
  std::vector<Lone> lone_players_;  // those of the sparse octaves, in rising order
  std::vector<double> stacks_;
  std::vector<double> weights_;
};

}  // namespace payjump::approx
