// Stands in for calls that are not in the tree yet. Delete each as the real one lands.
#include <payjump/error.hpp>

#include "cli/sampling.hpp"
#include "io/outcome_rows.hpp"

namespace payjump {

OutcomeFile read_outcome_file(const std::string&, std::size_t, const ReadOptions&) {
  throw InvalidInput("see cli/unlinked.cpp");
}

std::string_view to_string(Estimator) noexcept { return {}; }
std::string_view to_string(StopReason) noexcept { return {}; }
Estimator estimator_named(std::string_view) { return {}; }
SampledEquities sample_equities(const Field&, const Payouts&, const SamplingOptions&) {
  throw InvalidInput("see cli/unlinked.cpp");
}
SampledPlaces sample_places(const Field&, const Payouts&, std::size_t, const SamplingOptions&) {
  throw InvalidInput("see cli/unlinked.cpp");
}

std::optional<SampledEquities> cli::run_sampled_equities(const Field&, const Payouts&,
                                                         const SamplingRequest&) {
  throw InvalidInput("see cli/unlinked.cpp");
}
std::optional<SampledPlaces> cli::run_sampled_places(const Field&, const Payouts&, std::size_t,
                                                     const SamplingRequest&) {
  throw InvalidInput("see cli/unlinked.cpp");
}

}  // namespace payjump
