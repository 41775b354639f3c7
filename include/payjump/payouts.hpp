#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <span>
#include <vector>

namespace payjump {

/// The prize for each place, from first place down. Prizes are never sorted.
///
/// Those beyond the number of players have been paid already, and are ignored.
class PAYJUMP_API Payouts {
 public:
  /// Throws InvalidInput unless there are 1 to 10,000,000 prizes, all finite and none negative.
  explicit Payouts(std::vector<double> prizes);

  [[nodiscard]] std::span<const double> prizes() const noexcept { return prizes_; }

  /// The prize for a place counted from 0, which is 0 past the end of the ladder.
  [[nodiscard]] double prize(std::size_t place) const noexcept {
    return place < prizes_.size() ? prizes_[place] : 0.0;
  }

 private:
  std::vector<double> prizes_;
};

}  // namespace payjump
