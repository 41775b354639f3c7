#pragma once

#include <payjump/export.h>

#include <span>
#include <vector>

namespace payjump {

/// The bounties of a knockout tournament, valued by the proportional model: a player expects their
/// share of the chips times all the bounties still in play.
class PAYJUMP_API Bounties {
 public:
  /// `seats` holds the whole bounty on each seat, and `others_average` the mean on everyone else.
  /// `progressive` is the share of a knockout that stays in play: 0 for a plain knockout, 0.5 for
  /// most progressive ones. Throws InvalidInput for a bounty that is negative or not finite, and
  /// for a share outside 0 to 1.
  Bounties(std::vector<double> seats, double others_average, double progressive);

  [[nodiscard]] std::span<const double> seats() const noexcept { return seats_; }
  [[nodiscard]] double others_average() const noexcept { return others_average_; }
  [[nodiscard]] double progressive() const noexcept { return progressive_; }

 private:
  std::vector<double> seats_;
  double others_average_;
  double progressive_;
};

}  // namespace payjump
