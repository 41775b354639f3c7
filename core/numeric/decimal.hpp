#pragma once

#include <cmath>
#include <optional>
#include <string_view>

namespace payjump::core {

/// The number that is the whole text, as "-1.5" or "1e-9", if a double can hold it.
std::optional<double> double_in(std::string_view text) noexcept;

inline double power_of_ten_below(double value) noexcept {
  return std::pow(10.0, std::floor(std::log10(value)));
}

/// The amount without the noise that binary arithmetic leaves on decimal money: 0.3 for 0.1 + 0.2.
/// It keeps 15 digits of `scale`, which is the largest amount that went into it.
inline double without_noise(double amount, double scale) noexcept {
  if (!(scale >= 1e-7 && scale < 1e15)) return amount;  // the power of ten must be exact
  const double power = std::pow(10.0, 14 - std::floor(std::log10(scale)));
  return std::round(amount * power) / power;
}

inline double without_noise(double amount) noexcept { return without_noise(amount, amount); }

}  // namespace payjump::core
