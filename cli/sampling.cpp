#include "cli/sampling.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <payjump/error.hpp>
#include <utility>

#include "cli/progress_bar.hpp"
#include "cli/sampling_ranks.hpp"
#include "core/platform/files.hpp"
#include "core/platform/interruption.hpp"
#include "core/platform/process.hpp"
#include "core/wording.hpp"
#include "engine/sampling.hpp"
#include "io/checkpoint/checkpoint.hpp"

namespace payjump::cli {
namespace {

struct Attendant {
  core::Interruption interruption;
  ProgressBar bar;

  bool operator()(const SamplingProgress& progress) {
    bar.show(progress);
    return !interruption.requested();
  }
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
      if (!failing_) warn(std::string("the checkpoint is out of date: ") + error.what());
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
  if (lock->state() == core::FileLock::State::taken_by_another) {
    throw InvalidInput("the checkpoint " + path +
                       " is in use by another run; it was left as it is");
  }
  if (lock->state() == core::FileLock::State::unsupported) {
    warn("the file system cannot lock " + path + ", so make sure that no other run uses it");
  }
  return lock;
} catch (const core::WriteError& error) {
  throw InvalidInput(std::string("--checkpoint: ") + error.what());
}

/// `sample(options, support)` is one of the engine's calls.
template <class Sample>
auto run_sampled(SamplingOptions options, const std::string& checkpoint, const io::RunIdentity& run,
                 const Sample& sample) {
  montecarlo::check_limits(options);
  auto ranks = join_ranks(run);
  Attendant attendant;
  ProgressBar& bar = attendant.bar;
  options.observer = std::ref(attendant);
  montecarlo::RunSupport support;
  support.ranks = ranks.get();
  std::unique_ptr<core::FileLock> lock;
  if (!checkpoint.empty() && !is_following_rank()) {
    lock = lock_checkpoint(checkpoint);
    support.resume = io::read_checkpoint(checkpoint, run);
    support.keep = CheckpointKeeper(checkpoint, run, bar);
  }

  auto result = sample(options, std::move(support));
  // Leaving MPI waits on mpirun, which after Ctrl-C never answers: print the result first.
  static std::unique_ptr<montecarlo::Ranks> until_exit;
  until_exit = std::move(ranks);
  bar.wipe();
  if (result && result->summary.stopped_by == StopReason::interrupted) {
    warn("interrupted after " + core::counted(result->summary.samples, "sample") +
         (checkpoint.empty() ? "" : "; run the same command again to go on"));
  } else if (result && options.target_error &&
             result->summary.stopped_by != StopReason::target_error) {
    warn("another limit stopped the run before --target-error did");
  }
  return result;
}

}  // namespace

std::uint64_t AttendedRun::digest(const Field& field, const Payouts& payouts) const {
  return checkpoint_.empty() && !core::launch() ? 0 : io::spot_digest(field, payouts);
}

std::function<bool(const SamplingProgress&)> AttendedRun::observer() const {
  return [attendant = std::make_shared<Attendant>()](const auto& now) { return (*attendant)(now); };
}

std::optional<SampledEquities> AttendedRun::sample_equities(const Field& field,
                                                            const Payouts& payouts,
                                                            const SamplingOptions& options) const {
  const io::RunIdentity run{digest(field, payouts), engine::estimator_for_equities(options), 0,
                            options.seed};
  return run_sampled(options, checkpoint_, run,
                     [&](const auto& observed, montecarlo::RunSupport&& support) {
                       return engine::sample_equities(field, payouts, observed, std::move(support));
                     });
}

std::optional<SampledPlaces> AttendedRun::sample_places(const Field& field, const Payouts& payouts,
                                                        std::size_t top,
                                                        const SamplingOptions& options) const {
  const io::RunIdentity run{digest(field, payouts), engine::estimator_for_places(options),
                            std::min(top, field.players()) + 1, options.seed};
  return run_sampled(
      options, checkpoint_, run, [&](const auto& observed, montecarlo::RunSupport&& support) {
        return engine::sample_places(field, payouts, top, observed, std::move(support));
      });
}

}  // namespace payjump::cli
