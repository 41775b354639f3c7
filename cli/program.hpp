#pragma once

#include <string>
#include <vector>

namespace payjump::cli {

/// Runs a command line. This is the one place where exceptions become messages and exit statuses.
int run_program(const std::vector<std::string>& arguments);

}  // namespace payjump::cli
