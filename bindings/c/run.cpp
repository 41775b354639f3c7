#include <payjump/error.hpp>

#include "app/request/json_request.hpp"
#include "bindings/c/arguments.hpp"
#include "bindings/c/status.hpp"

namespace c = payjump::c;

int payjump_run(const char* command, const char* options, const char* spot, char** reply) {
  return c::status_of([&] {
    c::require(reply, "reply");
    *reply = nullptr;
    try {
      c::require(command, "command");
      const auto line = spot == nullptr ? std::nullopt : std::optional<std::string_view>(spot);
      *reply = c::copy_for_caller(
          payjump::app::answer_in_json(command, options == nullptr ? "{}" : options, line));
    } catch (const payjump::InvalidInput& refusal) {
      *reply = c::copy_for_caller(payjump::app::refusal_in_json(refusal));
      throw;
    }
  });
}

// NOLINTNEXTLINE(readability-non-const-parameter): it gives the memory up, as free does.
void payjump_free(char* reply) { delete[] reply; }
