#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// What a program knows of how it was started.

namespace payjump::core {

/// An environment variable, which is empty if it is not set.
std::string_view variable(const char* name);

/// This process as one of several that mpirun or srun started together.
struct Launch {
  enum class Launcher { open_mpi, pmi, other };

  Launcher launcher = Launcher::other;
  std::size_t rank = 0;
  std::optional<std::size_t> ranks;  ///< PMIx alone does not say.
};

/// Nothing for a process that was started alone.
std::optional<Launch> launch();

}  // namespace payjump::core
