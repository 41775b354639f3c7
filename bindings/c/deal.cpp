#include <payjump/deal.hpp>

#include "bindings/c/arguments.hpp"
#include "bindings/c/status.hpp"

namespace payjump::c {
namespace {

DealRule rule_from(int code) {
  static_assert(PAYJUMP_DEAL_ICM == static_cast<int>(DealRule::icm) &&
                PAYJUMP_DEAL_CHIP == static_cast<int>(DealRule::chip) &&
                PAYJUMP_DEAL_SAVER == static_cast<int>(DealRule::saver) &&
                PAYJUMP_DEAL_EVEN == static_cast<int>(DealRule::even));
  return static_cast<DealRule>(checked_code(code, PAYJUMP_DEAL_EVEN, "rule"));
}

DealTerms terms_from(const payjump_deal_terms& given) {
  return {.leave = given.leave,
          .unit = unless_zero(given.unit).value_or(DealTerms().unit),
          .leave_below = list_from(given.leave_below, given.leave_below_count, "leave_below")};
}

}  // namespace
}  // namespace payjump::c

namespace c = payjump::c;

int payjump_deal(const double* stacks, size_t players, const double* payouts, size_t places,
                 int rule, const payjump_deal_terms* terms, const payjump_options* options,
                 double* amounts, double* left_to_play_for) {
  return c::status_of([&] {
    const auto given = c::current_form(options);
    const auto field = c::field_from(stacks, players, given.stacks_before);
    c::require(amounts, "amounts");
    const auto deal = payjump::deal(field, c::payouts_from(payouts, places), c::rule_from(rule),
                                    c::terms_from(c::current_form(terms)), c::options_from(given));
    c::write_result(deal.amounts, amounts);
    c::write_result({&deal.left_to_play_for, 1}, left_to_play_for);
  });
}
