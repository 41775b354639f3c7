#include "cli/sampling_ranks.hpp"

#include <array>
#include <payjump/error.hpp>
#include <string>

#include "core/platform/process.hpp"
#include "core/platform/system.hpp"

namespace payjump::cli {

bool is_following_rank() { return core::launch().value_or(core::Launch()).rank > 0; }

std::unique_ptr<montecarlo::Ranks> join_ranks(const io::RunIdentity& run) {
  const auto launch = core::launch();
  if (!launch) return nullptr;
  const auto join = reinterpret_cast<decltype(&payjump_join_launch)>(
      core::module_symbol("payjump_mpi.so", "payjump_join_launch"));
  if (join == nullptr) {
    throw InvalidInput(
        "this payjump was built without MPI, so each rank would draw the same samples alone; start "
        "one process, or install libopenmpi-dev and build it again");
  }
  std::unique_ptr<montecarlo::Ranks> ranks(join(launch->launcher));
  if (!ranks || ranks->count() != launch->ranks) {
    throw InvalidInput(
        "this launcher's ranks cannot be joined, and each would draw the same samples alone; use "
        "the mpirun of the MPI that payjump was built with, or start one process");
  }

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
