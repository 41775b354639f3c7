#include "io/text/number_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/amounts.hpp"

namespace payjump::io {
namespace {

constexpr int kMostDecimals = 12;
constexpr double kLargestGrouped = 1e15;

bool shows_only_zeros(std::string_view text) {
  return text.find_first_not_of("0.") == std::string_view::npos;
}

}  // namespace

std::string grouped(double value, int decimals) {
  if (value > std::numeric_limits<double>::max()) return "over 1e+308";
  const double size = std::abs(value);
  if (!(size < kLargestGrouped) || decimals > kMostDecimals) return fmt::format("{:.6g}", value);

  std::string text = fmt::format("{:.{}f}", size, decimals);
  for (std::size_t digits = std::min(text.find('.'), text.size()); digits > 3;) {
    text.insert(digits -= 3, 1, ',');
  }
  return value < 0 && !shows_only_zeros(text) ? '-' + text : text;
}

std::string signed_grouped(double value, int decimals) {
  const std::string text = grouped(value, decimals);
  return value > 0 && !shows_only_zeros(text) ? '+' + text : text;
}

std::string percent(double fraction, int decimals) {
  return grouped(100 * fraction, decimals) + '%';
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

int decimals_for(double value, int digits, int least) {
  if (value == 0 || !std::isfinite(value)) return least;
  return std::max(least, digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)))));
}

int chip_decimals(std::span<const double> stacks) {
  const auto is_whole = [](double stack) { return stack == std::floor(stack); };
  if (std::all_of(stacks.begin(), stacks.end(), is_whole)) return 0;
  // The shortest stack must not look busted.
  const core::AmountSummary summary = core::summarize(stacks);
  return std::max(decimals_for(summary.largest, 4), decimals_for(summary.smallest_positive, 1));
}

int money_decimals(std::span<const double> amounts) {
  return decimals_for(core::summarize(amounts).largest, 4, 2);
}

}  // namespace payjump::io
