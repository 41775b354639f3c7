#pragma once

#include <span>
#include <string>

// Numbers for people to read. Those for programs go through Output::number.

namespace payjump::io {

/// As grouped, with "+" before what does not round to 0 or below.
std::string signed_grouped(double value, int decimals);

/// "12.34%" for 0.1234.
std::string percent(double fraction, int decimals = 2);

/// The decimals that show `digits` significant ones of `value`, and at least `least`.
int decimals_for(double value, int digits, int least = 0);

/// The decimals for a column of chips: none unless the stacks are small and have fractions.
int chip_decimals(std::span<const double> stacks);

/// The decimals for a column of money: two, or more where the largest amount is under 10.
int money_decimals(std::span<const double> amounts);

}  // namespace payjump::io
