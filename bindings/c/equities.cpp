#include <payjump/equities.hpp>
#include <payjump/error.hpp>
#include <payjump/places.hpp>

#include "bindings/c/arguments.hpp"
#include "bindings/c/status.hpp"

namespace c = payjump::c;

int payjump_equities(const double* stacks, size_t players, const double* payouts, size_t places,
                     const payjump_options* options, double* equities) {
  return c::status_of([&] {
    const auto given = c::current_form(options);
    if (players != 0) c::require(equities, "equities");
    if (given.stacks_before == nullptr) {
      return payjump::write_equities(c::view_of(stacks, players, "stacks"),
                                     c::view_of(payouts, places, "payouts"), {equities, players},
                                     c::options_from(given));
    }
    const auto field = c::field_from(stacks, players, given.stacks_before);
    const auto ladder = c::payouts_from(payouts, places);
    c::write_result(payjump::equities(field, ladder, c::options_from(given)).values, equities);
  });
}

int payjump_batch_equities(const double* stacks, size_t fields, size_t players,
                           const double* payouts, size_t places, const payjump_options* options,
                           double* equities) {
  return c::status_of([&] {
    const auto given = c::current_form(options);
    if (given.stacks_before != nullptr) {
      throw payjump::InvalidInput("`stacks_before` is for one field, not for a batch");
    }
    const size_t size = c::matrix_size(fields, players, "stacks");
    if (size != 0) {
      c::require(stacks, "stacks");
      c::require(equities, "equities");
    }
    const auto ladder = c::payouts_from(payouts, places);
    const auto batch =
        payjump::batch_equities({stacks, size}, players, ladder, c::options_from(given));
    c::write_result(batch.values, equities);
  });
}

int payjump_place_probabilities(const double* stacks, size_t players, const double* payouts,
                                size_t places, size_t top, const payjump_options* options,
                                double* probabilities, double* in_the_money) {
  return c::status_of([&] {
    const auto given = c::current_form(options);
    const auto field = c::field_from(stacks, players, given.stacks_before);
    c::check_top(top, players);
    const auto result = payjump::place_probabilities(field, c::payouts_from(payouts, places), top,
                                                     c::options_from(given));
    c::write_result(result.values, probabilities);
    c::write_result(result.in_the_money, in_the_money);
  });
}
