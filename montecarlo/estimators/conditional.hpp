#pragma once

#include "montecarlo/estimators/rate_curve.hpp"
#include "montecarlo/estimators/sampler.hpp"

namespace payjump::montecarlo {

/// Averages each player's expected prize given the others' times.
///
/// Pricing the shared part at every player's rate is the dear step, so it is done once for a batch
/// of samples, and the errors come from how the batches differ. Batches start as single samples
/// and grow with the run, which always has a few hundred of about the largest size.
///
/// The tally holds the sum of the batches' squared sizes. Then, for each ladder and each player,
/// come the sums of the batches' totals, of their squares, and of their products with the sizes.
class ConditionalSampler final : public Sampler {
 public:
  ConditionalSampler(Clocks clocks, std::vector<TallyLadder> ladders);

  [[nodiscard]] std::size_t tally_size() const override;
  [[nodiscard]] std::unique_ptr<Worker> worker() const override;
  [[nodiscard]] Estimate equity(const Tally& tally, std::size_t ladder,
                                std::size_t player) const override;

 private:
  Octaves octaves_;
  std::vector<std::vector<double>> surprises_;  ///< By ladder, then by player.
};

}  // namespace payjump::montecarlo
