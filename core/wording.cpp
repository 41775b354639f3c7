#include "core/wording.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace payjump::core {

std::string spelled(double value) {
  std::array<char, 48> text{};
  const double size = std::abs(value);
  const bool plain = size == 0 || (size >= 1e-4 && size < 1e15);
  const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format).ptr};
}

std::string ordinal(std::size_t index) {
  constexpr std::array kSuffixes{"th", "st", "nd", "rd"};
  const std::size_t number = index + 1;
  const bool takes_th = number % 10 > 3 || number % 100 / 10 == 1;
  return std::to_string(number) + kSuffixes[takes_th ? 0 : number % 10];
}

}  // namespace payjump::core
