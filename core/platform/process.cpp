#include "core/platform/process.hpp"

#include <cstdlib>

namespace payjump::core {
namespace {

std::optional<std::size_t> counter(const char* name) {
  const std::string_view value = variable(name);
  if (value.empty()) return std::nullopt;
  return std::strtoul(value.data(), nullptr, 10);
}

}  // namespace

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::optional<Launch> launch() {
  struct Variables {
    Launch::Launcher launcher;
    const char* rank;
    const char* ranks;
  };
  // A batch script has SLURM_NTASKS too, but it is one process, and no step.
  const bool in_step = counter("SLURM_STEP_ID") || counter("SLURM_PROCID") > 0;
  // The innermost launcher comes first: mpirun inside a Slurm job inherits the job's variables.
  for (const auto& [launcher, rank_name, ranks_name] :
       {Variables{Launch::Launcher::open_mpi, "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
        {Launch::Launcher::pmi, "PMI_RANK", "PMI_SIZE"},
        {Launch::Launcher::other, "SLURM_PROCID", "SLURM_STEP_NUM_TASKS"},
        {Launch::Launcher::other, "SLURM_PROCID", in_step ? "SLURM_NTASKS" : ""}}) {
    const auto ranks = counter(ranks_name);
    if (!ranks) continue;
    if (ranks < 2) return std::nullopt;
    return Launch{launcher, counter(rank_name).value_or(0), ranks};
  }
  const std::size_t rank = counter("PMIX_RANK").value_or(counter("PMI_ID").value_or(0));
  return rank > 0 ? std::optional(Launch{.rank = rank, .ranks = std::nullopt}) : std::nullopt;
}

}  // namespace payjump::core
