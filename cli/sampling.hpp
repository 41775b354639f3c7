#pragma once

#include <optional>
#include <payjump/sampling.hpp>
#include <span>
#include <string>
#include <vector>

namespace payjump::cli {

/// A sampling run as the command line asks for it.
struct SamplingRequest {
  SamplingOptions options;
  std::string checkpoint;  ///< The file to resume from and save to, if any.
};

// These add to the library's calls a progress bar, Ctrl-C, the checkpoint and MPI. Under mpirun
// the ranks after the first get no result, and must print nothing.

std::optional<SampledEquities> run_sampled_equities(const Field& field, const Payouts& payouts,
                                                    const SamplingRequest& request);

std::optional<SampledPlaces> run_sampled_places(const Field& field, const Payouts& payouts,
                                                std::size_t top, const SamplingRequest& request);

}  // namespace payjump::cli
