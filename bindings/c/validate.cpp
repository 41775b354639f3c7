#include <payjump/error.hpp>

#include "bindings/c/arguments.hpp"
#include "bindings/c/status.hpp"
#include "validation/harness/harness.hpp"
#include "validation/report/finding_writers.hpp"

namespace c = payjump::c;

int payjump_validate(payjump_model* model, void* context, int suite, size_t max_players,
                     char** reply) {
  using namespace payjump;
  return c::status_of([&] {
    c::require(reply, "reply");
    *reply = nullptr;
    if (model == nullptr) throw InvalidInput("'model' is NULL");
    const auto yours = [&](std::span<const double> stacks, std::span<const double> payouts) {
      std::vector<double> equities(stacks.size());
      if (model(context, stacks.data(), stacks.size(), payouts.data(), payouts.size(),
                equities.data()) != 0)
        throw InvalidInput("the model gave up");
      return equities;
    };
    io::Output out;
    validation::write_findings_json(
        out, validation::examine_model(yours, {suite != 0, c::unless_zero(max_players)}));
    *reply = c::copy_for_caller(out.take());
  });
}
