#pragma once

#include <payjump/diagnostic.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "io/write/json_writer.hpp"

namespace payjump::io {

/// "refusal", "warning" or "note".
std::string_view name_of(Diagnostic::Kind kind);

std::vector<std::string> messages_of(const Diagnostics& said, Diagnostic::Kind kind);

/// A list of the message's words, as strings, and its settings, as objects.
void write_message(JsonWriter& json, std::string_view message);

/// Its members, and its message as `parts`, into an object that is open.
void write_diagnostic_keys(JsonWriter& json, const Diagnostic& diagnostic);

/// A list of such objects.
void write_diagnostics(JsonWriter& json, const Diagnostics& said);

}  // namespace payjump::io
