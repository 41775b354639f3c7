#include <cstring>
#include <payjump/sampling.hpp>

#include "bindings/c/arguments.hpp"
#include "bindings/c/status.hpp"

namespace payjump::c {
namespace {

static_assert(PAYJUMP_STOP_SAMPLES == static_cast<int>(StopReason::samples) &&
              PAYJUMP_STOP_TARGET_ERROR == static_cast<int>(StopReason::target_error) &&
              PAYJUMP_STOP_TIME_LIMIT == static_cast<int>(StopReason::time_limit) &&
              PAYJUMP_STOP_INTERRUPTED == static_cast<int>(StopReason::interrupted));

std::optional<Estimator> estimator_from(int code) {
  checked_code(code, PAYJUMP_ESTIMATOR_PLAIN, "estimator");
  if (code == PAYJUMP_ESTIMATOR_DEFAULT) return std::nullopt;
  return code == PAYJUMP_ESTIMATOR_PLAIN ? Estimator::plain : Estimator::conditional;
}

SamplingOptions sampling_options_from(const payjump_sampling_options& given) {
  SamplingOptions options{.estimator = estimator_from(given.estimator),
                          .samples = unless_zero(given.samples),
                          .target_error = unless_zero(given.target_error),
                          .time_limit = unless_zero(given.time_limit),
                          .seed = given.seed,
                          .threads = given.threads};
  if (given.observer != nullptr) {
    options.observer = [given](const SamplingProgress& now) {
      return given.observer(given.context, now.samples, now.seconds, now.seconds_left) != 0;
    };
  }
  return options;
}

/// A caller's summary, checked before the run so that a bad one does not waste it.
class SummaryResult {
 public:
  explicit SummaryResult(payjump_sampling_summary* theirs)
      : theirs_(theirs), size_(theirs == nullptr ? 0 : known_size(theirs->size, sizeof *theirs)) {}

  void write(const SamplingSummary& summary) const noexcept {
    if (theirs_ == nullptr) return;
    const bool plain = summary.estimator == Estimator::plain;
    const payjump_sampling_summary ours{
        .size = size_,
        .estimator = plain ? PAYJUMP_ESTIMATOR_PLAIN : PAYJUMP_ESTIMATOR_CONDITIONAL,
        .stopped_by = static_cast<int>(summary.stopped_by),
        .samples = summary.samples,
        .seed = summary.seed};
    std::memcpy(theirs_, &ours, size_);
  }

 private:
  payjump_sampling_summary* theirs_;
  std::size_t size_;
};

}  // namespace
}  // namespace payjump::c

namespace c = payjump::c;

int payjump_sample_equities(const double* stacks, size_t players, const double* payouts,
                            size_t places, const payjump_sampling_options* options,
                            double* equities, double* standard_errors,
                            payjump_sampling_summary* summary) {
  return c::status_of([&] {
    const auto given = c::current_form(options);
    const auto field = c::field_from(stacks, players, given.stacks_before);
    const c::SummaryResult summary_result(summary);
    c::require(equities, "equities");
    const auto result = payjump::sample_equities(field, c::payouts_from(payouts, places),
                                                 c::sampling_options_from(given));
    c::write_result(result.values, equities);
    c::write_result(result.standard_errors, standard_errors);
    summary_result.write(result.summary);
  });
}

int payjump_sample_places(const double* stacks, size_t players, const double* payouts,
                          size_t places, size_t top, const payjump_sampling_options* options,
                          double* probabilities, double* standard_errors, double* in_the_money,
                          double* in_the_money_errors, payjump_sampling_summary* summary) {
  return c::status_of([&] {
    const auto given = c::current_form(options);
    const auto field = c::field_from(stacks, players, given.stacks_before);
    const c::SummaryResult summary_result(summary);
    c::check_top(top, players);
    const auto result = payjump::sample_places(field, c::payouts_from(payouts, places), top,
                                               c::sampling_options_from(given));
    c::write_result(result.values, probabilities);
    c::write_result(result.standard_errors, standard_errors);
    c::write_result(result.in_the_money, in_the_money);
    c::write_result(result.in_the_money_errors, in_the_money_errors);
    summary_result.write(result.summary);
  });
}
