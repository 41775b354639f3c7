#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "approx/condense/census.hpp"
#include "approx/condense/panels.hpp"
#include "approx/error_budget.hpp"
#include "core/ladder.hpp"
#include "core/live_stacks.hpp"
#include "core/numeric/chebyshev.hpp"

namespace payjump::approx {

/// A player as so many chips of each representative from the `first`.
struct Blend {
  std::size_t first = 0;
  std::vector<double> chips;
};

/// A field of any size as a few weighted stacks, its representatives, in rising order. A sum over
/// them of any function that is smooth across each panel is that over the players.
class CondensedField {
 public:
  /// Stands for the field until `paid` clocks have surely finished. Refers to the stacks.
  CondensedField(const core::LiveStacks& stacks, std::size_t paid, const ErrorBudget& budget,
                 unsigned threads);

  [[nodiscard]] std::size_t players() const { return field_.size(); }
  [[nodiscard]] double chips() const { return chips_; }
  /// When `paid` clocks have surely finished.
  [[nodiscard]] double stop_time() const { return stop_.time; }

  [[nodiscard]] std::span<const Panel> panels() const { return panels_; }
  [[nodiscard]] std::span<const double> stacks() const { return stacks_; }
  [[nodiscard]] std::span<const double> weights() const { return weights_; }

  /// Writes every player's equity, given each representative's expectation of the ladder a chip.
  void expand(std::span<const double> per_chip, const core::Ladder::ToMoney& to_money,
              std::span<double> equities) const;

  /// The same for a row of `width` chances a chip for each representative, giving a row for each
  /// player.
  void expand_rows(std::span<const double> per_chip, std::size_t width,
                   std::span<double> chances) const;

  [[nodiscard]] Blend blend_of(std::size_t player) const;
  [[nodiscard]] Blend blend_of_everyone() const;

 private:
  using Series = core::ChebyshevNodes::Series;

  /// The main crowd is swept where it lies. These are the rest of a chunk, who are gathered.
  struct Outsiders {
    [[nodiscard]] std::span<const std::uint16_t> in(std::size_t panel) const {
      return std::span(players).subspan(starts[panel], starts[panel + 1] - starts[panel]);
    }

    std::vector<std::uint16_t> players;  // from the chunk's first, sorted by panel
    std::vector<std::uint32_t> starts;
  };

  struct Lone {
    std::size_t player;
    std::size_t representative;
  };

  [[nodiscard]] std::size_t panel_of(double stack) const {
    return panel_by_bin_[census_.bin_of(stack)];
  }

  [[nodiscard]] Outsiders sort_by_panel(std::size_t index,
                                        std::span<const std::uint16_t> players) const;
  [[nodiscard]] std::vector<double> gather(Chunk chunk,
                                           std::span<const std::uint16_t> players) const;
  [[nodiscard]] std::vector<Series> measure_chunk(std::size_t index);
  [[nodiscard]] std::vector<Series> measure_panels();
  void represent_crowd(const Panel& panel, const Series& moments);
  void represent_lone_players(std::size_t panel);

  core::LiveStacks field_;
  unsigned threads_;
  Census census_;
  Stop stop_;
  std::vector<Panel> panels_;
  std::vector<std::uint16_t> panel_by_bin_;
  std::size_t main_;  // the crowd with most of the players, or past the panels if none has
  std::vector<Outsiders> outsiders_;  // for each chunk
  std::vector<Lone> lone_players_;
  double chips_ = 0;
  std::vector<double> stacks_;
  std::vector<double> weights_;
};

}  // namespace payjump::approx
