#pragma once

#include <payjump/export.h>

#include <stdexcept>

namespace payjump {

/// Input that payjump refuses. The message names the value, its position and the rule.
class PAYJUMP_API InvalidInput : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A valid request beyond the memory, or the reach, of its method. The message says what to ask for
/// instead.
class PAYJUMP_API TooLarge : public InvalidInput {
 public:
  using InvalidInput::InvalidInput;
};

}  // namespace payjump
