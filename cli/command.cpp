#include "cli/command.hpp"

#include <cstdio>

#include "io/text/safe_text.hpp"

namespace payjump::cli {

void warn(std::string_view message) { complain("warning: " + std::string(message)); }

void complain(std::string_view message) {
  // Messages quote the input, which may hold control codes.
  std::fputs(("payjump: " + io::printable(message) + '\n').c_str(), stderr);
}

}  // namespace payjump::cli
