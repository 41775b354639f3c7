#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/ladder.hpp"

namespace payjump {

/// The places that pay differently from the next. A real ladder has a few dozen at any length.
class PayJumps {
 public:
  struct Range {
    std::span<const double> places;
    std::span<const double> sizes;
  };

  explicit PayJumps(const Ladder& ladder);

  /// The jumps that tell the places from `first` to `last` apart.
  [[nodiscard]] Range between(std::size_t first, std::size_t last) const;

 private:
  std::vector<double> places_;
  std::vector<double> sizes_;
};

}  // namespace payjump
