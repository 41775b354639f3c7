#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <payjump/spot.hpp>
#include <vector>

#include "analysis/hand/leaf.hpp"
#include "core/numeric/scaled_sum.hpp"
#include "solver/future/clusters.hpp"
#include "solver/future/quick_game.hpp"

namespace payjump::solver {

/// How the spot's own hand may differ from those after it.
struct Opening {
  analysis::SeatSet left_out = {};
  bool dead_small_blind = false;
};

/// What stays the same through all of a final table's future.
struct Tournament {
  std::unique_ptr<const analysis::Leaf> leaf;  ///< What takes over after the last hand.
  std::size_t seats = 0;
  core::ScaledSum chips;
  double money_per_chip = 0;
  double progressive = 0;
  std::size_t outcomes = 0;  ///< Of its first hand, which shows what the others will cost.
  Opening opening = {};
};

/// The table after a hand that was dealt in this order, and each seat's bounty equity then.
struct NextTable {
  TableState table;
  analysis::PerSeat<double> bounty_equities{};
};
NextTable table_after(const Tournament& tournament, const TableState& before, const Seats& order,
                      const analysis::Ending& ending);

/// The value function of one hand: what the hands to come add to each seat's ICM, by table.
struct Outlook {
  Clusters clusters;
  std::vector<analysis::SeatEquities> shifts = {};  ///< For each of their means.

  [[nodiscard]] analysis::SeatEquities shift_at(const TableState& table) const;
};

/// One hand, played at equilibrium.
struct FutureHand {
  /// Its outcomes are priced by ICM, and the outlook of the hand after it if there is one.
  FutureHand(const Tournament& tournament, const TableState& table, Blinds blinds,
             const Outlook* next, const Opening& opening = {});

  analysis::SeatEquities shift;      ///< What it and later hands add to each seat's ICM.
  std::vector<TableState> outcomes;  ///< Each with its chance as its weight.

 private:
  /// Returns the chance that a seat has to fold because `quick` lets no more in.
  double play(const Tournament& tournament, const TableState& table, const Seats& order,
              const QuickGame& quick, double big_blind, const Outlook* next);
};

}  // namespace payjump::solver
