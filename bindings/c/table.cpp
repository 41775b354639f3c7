#include <payjump/spot.hpp>
#include <payjump/table.hpp>

#include "bindings/c/arguments.hpp"
#include "bindings/c/status.hpp"

namespace c = payjump::c;

struct payjump_table {
  payjump::Table table;
};

struct payjump_curve {
  payjump::EquityCurve curve;
};

namespace {

payjump::TableOptions table_options_from(const payjump_table_options* given) {
  return {
      c::unless_zero(c::current_form(given).tolerance).value_or(payjump::TableOptions().tolerance)};
}

/// The caller's `[count][seats]`.
template <class Number>
std::span<Number> rows_of(const payjump_table& table, Number* values, size_t count,
                          const char* name) {
  if (count != 0) c::require(values, name);
  return {values, c::matrix_size(count, table.table.seats().size(), name)};
}

}  // namespace

int payjump_table_create(const double* seats, size_t seat_count, const double* others,
                         size_t other_count, const double* payouts, size_t places,
                         const payjump_table_options* options, payjump_table** table) {
  return c::status_of([&] {
    c::require(table, "table");
    *table = new payjump_table{{c::list_from(seats, seat_count, "seats"),
                                c::list_from(others, other_count, "others"),
                                c::payouts_from(payouts, places), table_options_from(options)}};
  });
}

int payjump_table_create_with_bounties(const double* seats, size_t seat_count, const double* others,
                                       size_t other_count, const double* payouts, size_t places,
                                       const double* bounties, double others_bounty,
                                       double progressive, const payjump_table_options* options,
                                       payjump_table** table) {
  return c::status_of([&] {
    c::require(table, "table");
    const payjump::Bounties knockouts(c::list_from(bounties, seat_count, "bounties"), others_bounty,
                                      progressive);
    *table = new payjump_table{
        {c::list_from(seats, seat_count, "seats"), c::list_from(others, other_count, "others"),
         c::payouts_from(payouts, places), knockouts, table_options_from(options)}};
  });
}

int payjump_table_evaluate(const payjump_table* table, const double* outcomes, size_t outcome_count,
                           double* equities) {
  return c::status_of([&] {
    c::require(table, "table");
    const auto given = rows_of(*table, outcomes, outcome_count, "outcomes");
    table->table.evaluate(given, rows_of(*table, equities, outcome_count, "equities"));
  });
}

int payjump_table_showdown(const payjump_table* table, const double* bets, const int* ranks,
                           const double* dead, size_t hand_count, double* stacks,
                           double* equities) {
  return c::status_of([&] {
    c::require(table, "table");
    const payjump::Showdowns hands{rows_of(*table, bets, hand_count, "bets"),
                                   rows_of(*table, ranks, hand_count, "ranks"),
                                   rows_of(*table, dead, dead == nullptr ? 0 : hand_count, "dead")};
    table->table.showdown(hands, rows_of(*table, stacks, hand_count, "stacks"),
                          rows_of(*table, equities, hand_count, "equities"));
  });
}

void payjump_table_destroy(payjump_table* table) { delete table; }

int payjump_table_chip_values(const payjump_table* table, double* values) {
  return c::status_of([&] {
    c::require(table, "table");
    c::require(values, "values");
    c::write_result(table->table.chip_values(), values);
  });
}

int payjump_table_map(const payjump_table* table, size_t first, size_t second,
                      const double* outcome, payjump_curve** curve) {
  return c::status_of([&] {
    c::require(table, "table");
    c::require(curve, "curve");
    *curve = new payjump_curve{table->table.map(
        first, second, rows_of(*table, outcome, outcome == nullptr ? 0 : 1, "outcome"))};
  });
}

int payjump_curve_evaluate(const payjump_curve* curve, const double* stacks, size_t count,
                           double* equities) {
  return c::status_of([&] {
    c::require(curve, "curve");
    if (count == 0) return;
    c::require(stacks, "stacks");
    c::require(equities, "equities");
    curve->curve.evaluate({stacks, count}, {equities, c::matrix_size(count, 2, "equities")});
  });
}

void payjump_curve_destroy(payjump_curve* curve) { delete curve; }

int payjump_generated_stacks(size_t players, double average, double spread, double* stacks) {
  return c::status_of([&] {
    if (players != 0) c::require(stacks, "stacks");
    c::write_result(payjump::generated_stacks(players, average, spread), stacks);
  });
}
