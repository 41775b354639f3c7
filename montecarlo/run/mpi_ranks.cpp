// A module that the command loads under mpirun, so that nothing else needs MPI to start.
// MPI's default handler ends the whole job on any failure, so no call's status is read.
#include <mpi.h>

#include <exception>

#include "montecarlo/run/ranks.hpp"

namespace payjump::montecarlo {
namespace {

class MpiRanks final : public Ranks {
 public:
  MpiRanks() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_size(MPI_COMM_WORLD, &count_);
    MPI_Comm_rank(MPI_COMM_WORLD, &own_);
  }

  MpiRanks(const MpiRanks&) = delete;
  MpiRanks& operator=(const MpiRanks&) = delete;

  ~MpiRanks() override {
    // Finalizing waits for the others. A rank that fails just exits, and mpirun ends the rest.
    if (std::uncaught_exceptions() == 0) MPI_Finalize();
  }

  [[nodiscard]] std::size_t count() const override { return count_; }
  [[nodiscard]] std::size_t own() const override { return own_; }

  void broadcast(std::span<std::uint64_t> words) override {
    MPI_Bcast(words.data(), static_cast<int>(words.size()), MPI_UINT64_T, 0, MPI_COMM_WORLD);
  }

  void gather(double* values, std::size_t size) override {
    const int each = static_cast<int>(size);  // a wave takes at most 1 GiB
    MPI_Gather(own_ == 0 ? MPI_IN_PLACE : values, each, MPI_DOUBLE, values, each, MPI_DOUBLE, 0,
               MPI_COMM_WORLD);
  }

 private:
  int count_ = 1;
  int own_ = 0;
};

}  // namespace
}  // namespace payjump::montecarlo

payjump::montecarlo::Ranks* payjump_join_launch(payjump::core::Launch::Launcher launcher) {
#ifdef OPEN_MPI
  constexpr auto kOwnLauncher = payjump::core::Launch::Launcher::open_mpi;
#else
  constexpr auto kOwnLauncher = payjump::core::Launch::Launcher::pmi;  // MPICH and its kin
#endif
  return launcher == kOwnLauncher ? new payjump::montecarlo::MpiRanks : nullptr;
}
