#include <cmath>
#include <payjump/bubble.hpp>
#include <payjump/error.hpp>

#include "bindings/c/arguments.hpp"
#include "bindings/c/status.hpp"

namespace payjump::c {
namespace {

BubbleOptions bubble_options_from(const payjump_bubble_options& given, std::size_t seats) {
  BubbleOptions options;
  options.tolerance = unless_zero(given.tolerance).value_or(options.tolerance);
  if (given.bounties != nullptr) {
    options.bounties.emplace(list_from(given.bounties, seats, "bounties"), given.others_bounty,
                             given.progressive);
  } else if (given.others_bounty != 0 || given.progressive != 0) {
    throw InvalidInput("`others_bounty` and `progressive` need `bounties`, one for each seat");
  }
  return options;
}

void write_with_nan(std::span<const std::optional<double>> entries, double* result) noexcept {
  if (result == nullptr) return;
  for (const auto& entry : entries) *result++ = entry.value_or(NAN);
}

}  // namespace
}  // namespace payjump::c

namespace c = payjump::c;

int payjump_bubble_factors(const double* seats, size_t seat_count, const double* others,
                           size_t other_count, const double* payouts, size_t places,
                           const payjump_bubble_options* options, double* factors,
                           double* break_even, double* risk_premiums) {
  return c::status_of([&] {
    const auto result = payjump::bubble_factors(
        c::list_from(seats, seat_count, "seats"), c::list_from(others, other_count, "others"),
        c::payouts_from(payouts, places),
        c::bubble_options_from(c::current_form(options), seat_count));
    c::write_with_nan(result.factors, factors);
    c::write_with_nan(result.break_even, break_even);
    c::write_with_nan(result.risk_premiums, risk_premiums);
  });
}
