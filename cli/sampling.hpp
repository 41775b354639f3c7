#pragma once

#include <optional>
#include <string>
#include <utility>

#include "cli/command.hpp"

namespace payjump::cli {

/// Adds to the library's sampling a progress bar, Ctrl-C, the checkpoint and MPI. Under mpirun the
/// ranks after the first get no result, and must print nothing.
class AttendedRun final : public CommandFrontEnd {
 public:
  /// `checkpoint` is the file to resume from and save to, or empty.
  explicit AttendedRun(std::string checkpoint) : checkpoint_(std::move(checkpoint)) {}

  [[nodiscard]] std::function<bool(const SamplingProgress&)> observer() const override;
  [[nodiscard]] std::optional<SampledEquities> sample_equities(
      const Field& field, const Payouts& payouts, const SamplingOptions& options) const override;
  [[nodiscard]] std::optional<SampledPlaces> sample_places(
      const Field& field, const Payouts& payouts, std::size_t top,
      const SamplingOptions& options) const override;

 private:
  /// Tells one spot from another, where a checkpoint or another rank will ask.
  [[nodiscard]] std::uint64_t digest(const Field& field, const Payouts& payouts) const;

  std::string checkpoint_;
};

}  // namespace payjump::cli
