#pragma once

#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>

// What a program knows of its terminal, and of how it was started.

namespace payjump::core {

/// Makes the standard streams wait where a parent handed over pipes that do not, and makes a closed
/// pipe an error to report and not a signal.
void prepare_standard_streams();

/// Whether a person is reading this on a terminal, and has not set NO_COLOR.
bool allows_colour(std::FILE* stream);

/// 0 unless this is a terminal, with the process in its foreground.
std::size_t terminal_columns(std::FILE* stream);

/// This process as one of several that mpirun or srun started together.
struct Launch {
  enum class Launcher { open_mpi, pmi, other };

  Launcher launcher = Launcher::other;
  std::size_t rank = 0;
  std::optional<std::size_t> ranks;  ///< PMIx alone does not say.
};

/// Nothing for a process that was started alone.
std::optional<Launch> launch();

/// A symbol of a module that lies in ../lib from the program, or beside it; null if there is no
/// such file. The module is never unloaded. Throws InvalidInput if it does not load.
void* module_symbol(const std::string& module, const char* symbol);

}  // namespace payjump::core
