#pragma once

#include <memory>
#include <optional>
#include <payjump/future.hpp>
#include <utility>

#include "solver/future/look_ahead.hpp"
#include "solver/pushfold/table_game.hpp"

namespace payjump::solver {

/// Prices the end of a spot's hand by the hands that follow it, and then ICM.
class FutureLeaf final : public analysis::Leaf {
 public:
  /// `seats` are the table, as PushFoldOptions has them. The options and the warnings must outlive
  /// it. Throws InvalidInput.
  FutureLeaf(const Spot& spot, const Seats& seats, const FutureOptions& options,
             DiagnosticSink sink);

  /// From here on, endings and equities are of these of its seats alone. The others keep their
  /// chips.
  void show_only(Seats seats);
  void show_those_dealt_in();

  [[nodiscard]] std::span<const double> seats() const override { return shown_stacks_; }
  [[nodiscard]] bool has_bounties() const override { return icm().has_bounties(); }
  [[nodiscard]] analysis::SeatEquities price(const analysis::Ending& ending) const override;
  [[nodiscard]] analysis::SeatEquities price_by_icm(const analysis::Ending& ending) const;
  [[nodiscard]] double least_difference(double equity) const override;
  [[nodiscard]] std::unique_ptr<Leaf> prepared_for(std::size_t count,
                                                   const analysis::Endings& ending) const override;

  /// What the future adds to each seat's ICM, if its first hand is the spot's own.
  [[nodiscard]] analysis::SeatEquities shift_before_the_hand() const;

  [[nodiscard]] const analysis::IcmLeaf& icm() const { return tournament_->icm; }

  /// The depth of its last look ahead, which a stop may have cut short.
  [[nodiscard]] std::size_t hands() const { return hands_; }

 private:
  [[nodiscard]] analysis::Ending of_the_table(const analysis::Ending& shown) const;

  /// Futures are played with the seats in one order, so that turning a table changes no bit.
  [[nodiscard]] TableState from_first_to_act(TableState table) const;
  [[nodiscard]] TableState table_at(const analysis::Ending& shown) const;

  /// `equities` go round the table from its seat `first`.
  [[nodiscard]] analysis::SeatEquities of_the_shown(const analysis::SeatEquities& equities,
                                                    std::size_t first) const;

  [[nodiscard]] Outlook outlook_of(std::span<const TableState> tables, std::size_t played) const;

  const FutureOptions& options_;
  DiagnosticSink sink_;
  Blinds blinds_;
  std::shared_ptr<const Tournament> tournament_;
  TableState now_;
  Seats order_;
  Seats dealt_;
  Seats shown_;
  std::vector<double> shown_stacks_;
  std::optional<Outlook> outlook_;  ///< Once it is prepared.
  mutable std::size_t hands_ = 0;
};

/// As future_deal, with the depth that was finished.
std::pair<Deal, std::size_t> deal_by_future(const Spot& spot, const DealTerms& terms,
                                            const FutureOptions& future, DiagnosticSink sink);

}  // namespace payjump::solver
