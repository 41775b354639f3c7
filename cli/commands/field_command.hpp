#pragma once

#include <cstdint>
#include <optional>
#include <payjump/options.hpp>
#include <string>

#include "cli/commands/spot_command.hpp"
#include "cli/sampling.hpp"

namespace payjump::cli {

/// A command that solves the whole field, by the method that the user chooses.
class FieldCommand : public SpotCommand {
 protected:
  void declare_own(OptionList& options) override;
  void check_options() const override;

  [[nodiscard]] bool samples() const noexcept { return method_ == "montecarlo"; }
  [[nodiscard]] bool all_rows() const noexcept { return all_rows_; }

  /// Unless it samples.
  [[nodiscard]] Options solver_options() const;

  /// If it samples.
  [[nodiscard]] SamplingRequest sampling_request() const;

 private:
  bool all_rows_ = false;
  std::string method_ = "auto";
  std::optional<double> tolerance_;
  std::string estimator_;
  SamplingOptions sampling_;
  std::optional<std::uint64_t> seed_;
  std::optional<std::string> checkpoint_;
};

}  // namespace payjump::cli
