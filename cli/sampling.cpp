#include "cli/sampling.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <payjump/error.hpp>
#include <utility>

#include "cli/sampling_ranks.hpp"
#include "core/platform/interruption.hpp"
#include "core/platform/process.hpp"
#include "io/checkpoint/checkpoint.hpp"

namespace payjump::cli {
namespace {

/// While it lasts, Ctrl-C stops the run and not the process.
struct Attendant {
  ~Attendant() { bar.wipe(); }

  ProgressBar& bar;
  core::Interruption interruption = {};
};

/// Saves a run at its start, at its end, and every second unless that would take over 5% of it.
class CheckpointKeeper {
 public:
  CheckpointKeeper(std::string path, const io::RunIdentity& run, ProgressBar& bar)
      : path_(std::move(path)), run_(run), bar_(bar) {}

  void operator()(const montecarlo::Tally& tally, bool last) {
    const auto start = Clock::now();
    if (due_ && start < *due_ && !last) return;
    try {
      io::write_checkpoint(path_, run_, tally);
      failing_ = false;
    } catch (const core::WriteError& error) {
      if (!due_) throw InvalidInput(std::string("--checkpoint: ") + error.what());
      // The samples are worth more than their copy: go on, and try again later.
      bar_.wipe();
      if (!failing_)
        say(Diagnostic::warning("stale_checkpoint",
                                std::string("the checkpoint is out of date: ") + error.what()));
      failing_ = true;
    }
    due_ = start + std::max<Clock::duration>(std::chrono::seconds(1), 20 * (Clock::now() - start));
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::string path_;
  io::RunIdentity run_;
  ProgressBar& bar_;
  std::optional<Clock::time_point> due_;
  bool failing_ = false;
};

/// Two runs on one checkpoint would overwrite each other's samples.
std::unique_ptr<core::FileLock> lock_checkpoint(const std::string& path) try {
  auto lock = std::make_unique<core::FileLock>(path);
  if (lock->state() == core::LockState::taken_by_another) {
    throw InvalidInput("the checkpoint " + path +
                       " is in use by another run; it was left as it is");
  }
  if (lock->state() == core::LockState::unsupported) {
    say(Diagnostic::warning("no_lock", "the file system cannot lock " + path +
                                           ", so make sure that no other run uses it"));
  }
  return lock;
} catch (const core::WriteError& error) {
  throw InvalidInput(std::string("--checkpoint: ") + error.what());
}

}  // namespace

app::Observer AttendedRun::observer() const {
  return
      [attendant = std::shared_ptr<Attendant>(new Attendant{bar_})](const SamplingProgress& now) {
        attendant->bar.show(now);
        return !attendant->interruption.requested();
      };
}

app::Supporter AttendedRun::supporter() const {
  return [this](const Field& field, const Payouts& payouts, io::RunIdentity run) {
    if (!checkpoint_.empty() || core::launch()) run.spot = io::spot_digest(field, payouts);
    // Leaving MPI waits on mpirun, which after Ctrl-C never answers: so print the result first.
    static const std::unique_ptr<montecarlo::Ranks> until_exit = join_ranks(run);
    montecarlo::RunSupport support;
    support.ranks = until_exit.get();
    if (checkpoint_.empty() || is_following_rank()) return support;
    lock_ = lock_checkpoint(checkpoint_);
    support.resume = io::read_checkpoint(checkpoint_, run);
    support.keep = CheckpointKeeper(checkpoint_, run, bar_);
    return support;
  };
}

}  // namespace payjump::cli
