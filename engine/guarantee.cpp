#include "engine/guarantee.hpp"

#include <payjump/error.hpp>
#include <string>

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace payjump {

void check_options(const Options& options) {
  if (options.method < Method::automatic || options.method > Method::compressed) {
    throw InvalidInput("there is no method number " +
                       std::to_string(static_cast<int>(options.method)));
  }
  if (!options.tolerance) return;
  check_tolerance(*options.tolerance);
  if (options.method == Method::compressed) {
    throw InvalidInput("the tolerance is " + spelled(*options.tolerance) +
                       ", but the compressed method promises none: use auto or full");
  }
}

Guarantee guarantee_of(const Options& options, bool solved_exactly) {
  if (options.method == Method::fast)
    return {Method::fast, options.tolerance.value_or(kFastTolerance)};
  if (options.method == Method::full || !solved_exactly) {
    return {Method::full, options.tolerance.value_or(kFullTolerance)};
  }
  return {Method::exact, kExactTolerance};
}

}  // namespace payjump
