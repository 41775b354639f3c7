#pragma once

#include <fmt/format.h>

#include <memory>
#include <payjump/preflop.hpp>
#include <span>
#include <string>

#include "app/questions/model.hpp"
#include "app/settings/positions.hpp"
#include "solver/learn/solve.hpp"
#include "solver/tree/table_game.hpp"

// What push_fold, preflop and review share. `Options` is that of any of them.

namespace payjump::app {

/// In big blinds. A decision whose median error is over this is marked as rough.
inline constexpr double kRoughError = 0.15;

/// In big blinds. Deeper stacks need more sizes, before the flop and after it, than the game has.
inline constexpr double kDeepest = 40;

/// The effective stack of the seat to act, in big blinds. Against a raise, it is that against those
/// who have put chips in.
double depth_at(const solver::Betting& betting);

inline bool is_too_deep(const solver::Betting& betting) {
  return std::round(depth_at(betting)) > kDeepest;
}

/// The median over a decision's hands.
double typical_error(const HandChart& errors);

template <class Options>
void declare_solving(Settings& settings, Options& options, std::string_view accuracy = {}) {
  static const std::string kAccuracy =
      fmt::format("Stop at this exploitability, in big blinds (default {})", Options().accuracy);
  settings.add("chips", &options.for_chips, "Play for chips, with no prizes or bounties");
  settings.heading("How long to solve");
  settings.add("accuracy BB", &options.accuracy, accuracy.empty() ? kAccuracy : accuracy);
  settings.add("time_limit SECONDS", &options.time_limit, "Stop after this long");
  settings.add("seed N", &options.seed, "The same seed gives the same result (default 0)");
}

void check_effort(double accuracy, std::optional<double> time_limit);

/// Its time limit counts from now.
template <class Options>
solver::Effort effort_of(const Options& options) {
  return {options.accuracy, options.time_limit, options.seed, options.threads, options.observer};
}

/// A range that is given to `whom`. Throws InvalidInput unless it weighs a hand's suits alike.
cards::HandRange fixed_range(const std::string& text, const std::string& whom);

/// The seats that are away, and so fold. Throws InvalidInput if one of them cannot.
solver::Turns turns_away(const Spot& spot, const solver::TableGame& table);

/// Each is the node after an action, and the hands that take it.
using ActionRanges = std::vector<std::pair<const solver::Node*, cards::HandRange>>;

/// For each decision that is fixed, a range for each action. Hands that no range has take the first
/// action that has none.
std::map<const solver::Node*, std::vector<cards::HandRange>> fixed_play(const ActionRanges& given,
                                                                        const Positions& positions);

/// What prices a hand's endings. It must last as long as the hand is solved, and so must the sink.
class Leaves {
 public:
  /// A future takes the effort's threads and observer, and up to half of its time. Throws
  /// InvalidInput if nothing is left to play for.
  Leaves(const Spot& spot, const solver::TableGame& table, const Seats& seats, bool for_chips,
         const FutureOptions& future, const solver::Effort& effort, DiagnosticSink sink);

  /// Gains are measured from the equities that plain ICM gives now.
  [[nodiscard]] solver::Stakes stakes() const {
    return {prepared_ ? *prepared_ : *plain_, before_, big_blind_};
  }
  [[nodiscard]] std::size_t future_hands() const { return ahead_ ? ahead_->future_hands() : 0; }

 private:
  std::unique_ptr<analysis::Leaf> plain_;
  std::unique_ptr<analysis::Leaf> ahead_;  ///< With a future, as is the next.
  std::unique_ptr<analysis::Leaf> prepared_;
  analysis::PerSeat<double> before_{};
  double big_blind_ = 0;
};

/// Fills in the result, and warns if the run was stopped short of its accuracy.
solver::Solution solve_hand(const solver::TableGame& table, const solver::Game& game,
                            const solver::Effort& effort, SolvedHand& result, DiagnosticSink sink);

/// One action of a solved decision, with its gains in money.
struct SolvedAction {
  SolvedAction(const solver::Game& game, const solver::State& state, std::size_t action);

  HandChart play;
  HandChart gain;
  HandChart gain_error;
};

/// Scaled so that its most likely hand has 1, in thousandths. Null stands for any two cards.
HandChart range_chart(const solver::Hands* range);

Line line_to(const solver::Node& node, const solver::TableGame& table);

PreflopNode node_result(const solver::TableGame& table, const Positions& positions,
                        const solver::Game& game, const solver::Arrival& arrival);

/// Says what is a guess on the way to the focus, and whether its gains are rough.
void remark_on_focus(const Positions& positions, const solver::Game& game, solver::State& root,
                     DiagnosticSink sink);

}  // namespace payjump::app
