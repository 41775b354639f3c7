#include <payjump/table.hpp>

#include "bindings/c/arguments.hpp"
#include "bindings/c/status.hpp"

namespace c = payjump::c;

struct payjump_table {
  payjump::Table table;
};

int payjump_table_create(const double* seats, size_t seat_count, const double* others,
                         size_t other_count, const double* payouts, size_t places,
                         const payjump_table_options* options, payjump_table** table) {
  return c::status_of([&] {
    c::require(table, "table");
    payjump::TableOptions chosen;
    chosen.tolerance =
        c::unless_zero(c::current_form(options).tolerance).value_or(chosen.tolerance);
    *table = new payjump_table{{c::list_from(seats, seat_count, "seats"),
                                c::list_from(others, other_count, "others"),
                                c::payouts_from(payouts, places), chosen}};
  });
}

int payjump_table_evaluate(const payjump_table* table, const double* outcomes, size_t outcome_count,
                           double* equities) {
  return c::status_of([&] {
    c::require(table, "table");
    if (outcome_count == 0) return;
    c::require(outcomes, "outcomes");
    c::require(equities, "equities");
    const size_t size = c::matrix_size(outcome_count, table->table.seats().size(), "outcomes");
    table->table.evaluate({outcomes, size}, {equities, size});
  });
}

void payjump_table_destroy(payjump_table* table) { delete table; }
