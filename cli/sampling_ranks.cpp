#include "cli/sampling_ranks.hpp"

#include <dlfcn.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <payjump/error.hpp>
#include <string>

namespace payjump::cli {
namespace {

long from_mpirun(const char* variable) {
  const char* const value = std::getenv(variable);
  return value != nullptr ? std::strtol(value, nullptr, 10) : 0;
}

/// It is never unloaded: MPI leaves threads and exit handlers behind.
void* load_mpi_module() {
  const auto folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const char* const place : {"../lib/payjump_mpi.so", "payjump_mpi.so"}) {
    if (!std::filesystem::exists(folder / place)) continue;
    // Global, because Open MPI's own plug-ins look for its symbols there.
    if (void* const module = ::dlopen((folder / place).c_str(), RTLD_NOW | RTLD_GLOBAL)) {
      return module;
    }
    throw InvalidInput(std::string("cannot load the MPI module: ") + ::dlerror());
  }
  throw InvalidInput(
      "this payjump was built without MPI; run it without mpirun, or install libopenmpi-dev and "
      "build it again");
}

}  // namespace

bool is_following_rank() { return from_mpirun("OMPI_COMM_WORLD_RANK") > 0; }

std::unique_ptr<montecarlo::Ranks> join_ranks(const io::RunIdentity& run) {
  if (from_mpirun("OMPI_COMM_WORLD_SIZE") < 2) return nullptr;
  const auto join = reinterpret_cast<decltype(&payjump_join_ranks)>(
      ::dlsym(load_mpi_module(), "payjump_join_ranks"));
  if (join == nullptr) throw InvalidInput("the MPI module is not of this version of payjump");
  std::unique_ptr<montecarlo::Ranks> ranks(join());

  const std::array own{run.spot, static_cast<std::uint64_t>(run.estimator), run.places, run.seed};
  std::array leaders = own;
  ranks->broadcast(leaders);
  if (own != leaders) {
    throw InvalidInput("rank " + std::to_string(ranks->own()) +
                       " has a different spot, seed or estimator from rank 0; every rank needs "
                       "the same files and options");
  }
  return ranks;
}

}  // namespace payjump::cli
