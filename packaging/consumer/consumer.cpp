// Exits with 0 if each part of the installed C++ library gives a known answer, and its exceptions
// can be caught.
#include <array>
#include <cmath>
#include <payjump/payjump.hpp>

int main() {
  const std::vector<double> stacks{5000, 3000, 2000};
  const payjump::Field field(stacks);
  const payjump::Payouts payouts({500, 300, 200});
  const auto is_near = [](double value, double known) { return std::abs(value - known) < 1e-6; };

  std::array<double, 3> seats{};
  payjump::Table(stacks, {}, payouts).evaluate(stacks, seats);
  if (!is_near(seats[1], 327.5)) return 1;
  if (!is_near(payjump::equities(field, payouts).values[1], 327.5)) return 2;
  if (!is_near(payjump::place_probabilities(field, payouts, 1).values[1], 0.3)) return 3;
  if (!is_near(payjump::bubble_factors(stacks, {}, payouts).factors[3].value(), 17.0 / 11))
    return 4;
  if (!is_near(payjump::deal(field, payouts, payjump::DealRule::chip).amounts[1], 300)) return 5;
  if (payjump::sample_equities(field, payouts, {.samples = 100}).summary.samples != 100) return 6;

  try {
    const payjump::Field negative({-1});
    return 7;
  } catch (const payjump::InvalidInput&) {
    return 0;
  }
}
