#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/ladder.hpp"

namespace payjump::approx {

/// The places that pay differently from the next. A real ladder has a few dozen at any length.
class PayJumps {
 public:
  using Places = std::span<const std::uint32_t>;

  explicit PayJumps(const core::Ladder& ladder);

  /// The jumps that tell the places from `first` to `last` apart.
  [[nodiscard]] Places between(std::size_t first, std::size_t last) const;

 private:
  std::vector<std::uint32_t> places_;
};

}  // namespace payjump::approx
