#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

// Numbers for people to read. Those for programs go through Output::number.

namespace payjump::io {

/// "1,234,567.89". Sizes from 1e15, and those that need over 12 decimals, read "1.5e+308".
std::string grouped(double value, int decimals = 0);

/// As grouped, with "+" before what does not round to 0 or below.
std::string signed_grouped(double value, int decimals);

/// "12.34%" for 0.1234.
std::string percent(double fraction, int decimals = 2);

/// "1 player", "4,000 players".
std::string counted(std::size_t count, std::string_view noun);

/// The decimals that show `digits` significant ones of `value`, and at least `least`.
int decimals_for(double value, int digits, int least = 0);

/// The decimals for a column of chips: none unless the stacks are small and have fractions.
int chip_decimals(std::span<const double> stacks);

/// The decimals for a column of money: two, or more where the largest amount is under 10.
int money_decimals(std::span<const double> amounts);

}  // namespace payjump::io
