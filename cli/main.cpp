#include "cli/commands.hpp"

int main() { return payjump::cli::kSuccess; }
