#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "analysis/hand/valued_table.hpp"
#include "cli/commands/spot_command.hpp"
#include "cli/seating.hpp"

namespace payjump::cli {

/// A command that prices hands at one table, while the rest of the field stands still.
class TableCommand : public SpotCommand {
 protected:
  void declare_own(OptionList& options) override;
  void check_options() const override;

  /// Prepares the table, unless a recent line of the batch had the same one. Thread-safe.
  [[nodiscard]] analysis::ValuedTable table_for(const io::Spot& spot, const Seats& seats,
                                                io::Warnings& warnings) const;

 private:
  struct Remembered {
    io::Spot spot;
    Seats seats;
    analysis::ValuedTable table;
  };

  std::optional<double> tolerance_;
  mutable std::mutex mutex_;
  mutable std::vector<std::shared_ptr<const Remembered>> recent_;  ///< Newest first.
};

}  // namespace payjump::cli
