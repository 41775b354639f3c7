#include <payjump/error.hpp>
#include <payjump/sampling.hpp>
#include <string>

namespace payjump {

std::string_view to_string(Estimator estimator) noexcept {
  return estimator == Estimator::plain ? "plain" : "conditional";
}

Estimator estimator_named(std::string_view name) {
  for (const Estimator estimator : {Estimator::conditional, Estimator::plain}) {
    if (name == to_string(estimator)) return estimator;
  }
  throw InvalidInput("the estimator is \"" + std::string(name) +
                     "\"; it must be conditional or plain");
}

std::string_view to_string(StopReason reason) noexcept {
  switch (reason) {
    case StopReason::target_error:
      return "target_error";
    case StopReason::time_limit:
      return "time_limit";
    case StopReason::interrupted:
      return "interrupted";
    case StopReason::samples:
      break;
  }
  return "samples";
}

}  // namespace payjump
