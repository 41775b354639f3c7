#include "cli/commands/field_command.hpp"

#include "core/limits.hpp"

namespace payjump::cli {

void FieldCommand::declare_own(OptionList& options) {
  options.flag("--all", all_rows_,
               "Show every player, not only the top and bottom of a long table");
  options.choice("--method METHOD", method_,
                 {"auto", "exact", "full", "fast", "montecarlo", "compressed"}, "How to compute");
  options.number("--tolerance ERROR", tolerance_,
                 "The error to promise, from 1e-12 to 1e-3 (default 1e-11; for fast, 1e-5)");

  options.heading("Sampling, with --method montecarlo");
  options.choice("--estimator NAME", estimator_, {"conditional", "plain"},
                 "What to average (places are always plain)");
  options.count("--samples N", sampling_.samples, "Stop after this many tournaments", 1);
  options.number("--target-error ERROR", sampling_.target_error,
                 "Stop when the worst player's standard error is this small");
  options.number("--time-limit SECONDS", sampling_.time_limit, "Stop after this long");
  options.count("--seed N", seed_, "The same seed gives the same result (default 0)");
  options.text("--checkpoint FILE", checkpoint_, "Save the run here, and resume it if it exists");
}

void FieldCommand::check_options() const {
  refuse_if(all_rows_ && format() != "table",
            "--all is for --format table; the other formats always hold every player");
  refuse_if(tolerance_ && samples(),
            "--method montecarlo promises no --tolerance; --target-error sets its precision");
  refuse_if(tolerance_ && method_ == "compressed", "--method compressed promises no --tolerance");
  if (tolerance_) core::check_tolerance(*tolerance_);

  const auto only_for_sampling = [this](bool given, const std::string& name) {
    refuse_if(given && !samples(), name + " needs --method montecarlo");
  };
  only_for_sampling(!estimator_.empty(), "--estimator");
  only_for_sampling(sampling_.samples.has_value(), "--samples");
  only_for_sampling(sampling_.target_error.has_value(), "--target-error");
  only_for_sampling(sampling_.time_limit.has_value(), "--time-limit");
  only_for_sampling(seed_.has_value(), "--seed");
  only_for_sampling(checkpoint_.has_value(), "--checkpoint");
  refuse_if(checkpoint_ && in_batch(), "--checkpoint holds one spot's run, so not a --batch");
  refuse_if(checkpoint_ == "", "--checkpoint needs the name of a file");
}

Options FieldCommand::solver_options() const { return {method_named(method_), tolerance_}; }

SamplingRequest FieldCommand::sampling_request() const {
  SamplingRequest request{sampling_, checkpoint_.value_or("")};
  if (!estimator_.empty()) request.options.estimator = estimator_named(estimator_);
  request.options.seed = seed_.value_or(0);
  return request;
}

}  // namespace payjump::cli
