#include "io/text/number_format.hpp"

#include <algorithm>
#include <cmath>

#include "core/amounts.hpp"
#include "core/wording.hpp"

namespace payjump::io {

std::string signed_grouped(double value, int decimals) {
  const std::string text = core::grouped(value, decimals);
  return value > 0 && text.find_first_not_of("0.") != std::string::npos ? '+' + text : text;
}

std::string percent(double fraction, int decimals) {
  return core::grouped(100 * fraction, decimals) + '%';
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
