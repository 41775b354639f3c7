#pragma once

#include <payjump/export.h>

#include <memory>
#include <payjump/diagnostic.hpp>
#include <stdexcept>
#include <string>
#include <utility>

namespace payjump {

/// Input that payjump refuses. The message names the value, its position and the rule.
class PAYJUMP_API InvalidInput : public std::invalid_argument {
 public:
  explicit InvalidInput(Diagnostic fault)
      : std::invalid_argument(fault.message()),
        fault_(std::make_shared<const Diagnostic>(std::move(fault))) {}
  explicit InvalidInput(std::string cause, Choices choices = {})
      : InvalidInput(Diagnostic::refusal("", std::move(cause), std::move(choices))) {}

  /// The message in its parts, with what would settle it.
  [[nodiscard]] const Diagnostic& fault() const noexcept { return *fault_; }

 private:
  std::shared_ptr<const Diagnostic> fault_;  ///< Shared, so that a copy cannot throw.
};

/// A valid request beyond the memory, or the reach, of its method. The message says what to ask for
/// instead.
class PAYJUMP_API TooLarge : public InvalidInput {
 public:
  using InvalidInput::InvalidInput;
};

}  // namespace payjump
