#include "core/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace payjump::core {

std::string spelled(double value) {
  std::array<char, 48> text{};
  const double size = std::abs(value);
  const bool plain = size == 0 || (size >= 1e-4 && size < 1e15);
  const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format).ptr};
}

std::string grouped(double value, int decimals) {
  constexpr int kMostDecimals = 12;
  constexpr double kLargestGrouped = 1e15;
  if (value > std::numeric_limits<double>::max()) return "over 1e+308";
  const double size = std::abs(value);
  if (!(size < kLargestGrouped) || decimals > kMostDecimals) return fmt::format("{:.6g}", value);

  std::string text = fmt::format("{:.{}f}", size, decimals);
  for (std::size_t digits = std::min(text.find('.'), text.size()); digits > 3;) {
    text.insert(digits -= 3, 1, ',');
  }
  return value < 0 && text.find_first_not_of("0.,") != std::string::npos ? '-' + text : text;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string without_backticks(std::string text) {
  for (std::size_t at = 0; (at = text.find('`', at)) != std::string::npos;)
    text.replace(at, 1, "\u02CB");
  return text;
}

int decimals_in(double amount) {
  constexpr int kMost = 12;
  int decimals = 0;
  for (; decimals < kMost; ++decimals, amount *= 10) {
    if (std::abs(amount - std::round(amount)) <= 1e-14 * amount) break;
  }
  return decimals;
}

std::string in_full(double amount, double unit) {
  const int decimals = std::max(decimals_in(amount), decimals_in(unit));
  return grouped(amount, decimals == 1 ? 2 : decimals);
}

std::string as_power(double power_of_ten) {
  return fmt::format("1e{}", std::lround(std::log10(power_of_ten)));
}

std::string ordinal(std::size_t index) {
  constexpr std::array kSuffixes{"th", "st", "nd", "rd"};
  const std::size_t number = index + 1;
  const bool takes_th = number % 10 > 3 || number % 100 / 10 == 1;
  return std::to_string(number) + kSuffixes[takes_th ? 0 : number % 10];
}

}  // namespace payjump::core
