#include "cli/command.hpp"

#include <cstdio>

#include "core/platform/system.hpp"
#include "io/text/safe_text.hpp"
#include "io/text/setting_names.hpp"
#include "io/write/diagnostic_json.hpp"

namespace payjump::cli {

std::string CommandFrontEnd::worded(std::string_view message) const {
  return io::with_options(message);
}

void say(const Diagnostic& diagnostic) {
  complain(std::string(io::name_of(diagnostic.kind)) + ": " + diagnostic.message());
}

void complain(std::string_view message) {
  // Messages quote the input, which may hold control codes.
  core::write_all(stderr, "payjump: " + io::printable(io::with_options(message)) + '\n');
}

}  // namespace payjump::cli
