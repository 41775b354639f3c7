#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "montecarlo/draw/clocks.hpp"
#include "montecarlo/estimators/estimate.hpp"
#include "montecarlo/estimators/tally_ladder.hpp"

namespace payjump::montecarlo {

/// Sums over the first `samples` tournaments. Checkpoints store them, so a sampler's layout of
/// them can never change.
struct Tally {
  std::uint64_t samples = 0;
  std::vector<double> sums;
};

/// An estimator, set up for one field and its ladders: what to sum, and what the sums mean.
class Sampler {
 public:
  /// One thread's scratch space. It refers to its Sampler.
  class Worker {
   public:
    virtual ~Worker() = default;

    /// Adds the samples in [first, end) to `sums`.
    virtual void sample(std::uint64_t first, std::uint64_t end, std::span<double> sums) = 0;
  };

  Sampler(Clocks clocks, std::vector<TallyLadder> ladders);
  virtual ~Sampler() = default;

  [[nodiscard]] const Clocks& clocks() const noexcept { return clocks_; }
  [[nodiscard]] std::span<const TallyLadder> ladders() const noexcept { return ladders_; }
  [[nodiscard]] std::size_t players() const noexcept { return clocks_.players(); }

  /// The top places that decide every ladder's prizes.
  [[nodiscard]] std::size_t deciding_places() const noexcept;

  [[nodiscard]] virtual std::size_t tally_size() const = 0;

  /// The samples in one task: a power of two, which depends on nothing but the problem.
  [[nodiscard]] virtual std::uint64_t block_size() const;

  [[nodiscard]] virtual std::unique_ptr<Worker> worker() const = 0;

  [[nodiscard]] virtual Estimate equity(const Tally& tally, std::size_t ladder,
                                        std::size_t player) const = 0;

  /// The error that a target is held against.
  [[nodiscard]] virtual double worst_error(const Tally& tally) const;

 protected:
  /// A time limit or Ctrl-C waits for a block, so none should take more than a fraction of a
  /// second.
  [[nodiscard]] std::uint64_t longest_block() const;

 private:
  Clocks clocks_;
  std::vector<TallyLadder> ladders_;
};

}  // namespace payjump::montecarlo
