#include "cli/program.hpp"
#include "core/platform/system.hpp"

int main(int count, char** words) {
  payjump::core::prepare_standard_streams();
  return payjump::cli::run_program(payjump::core::program_arguments(count, words));
}
