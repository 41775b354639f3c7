#include "engine/guarantee.hpp"

#include <payjump/error.hpp>
#include <string>

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace payjump::engine {

void check_options(const Options& options) {
  if (options.method < Method::automatic || options.method > Method::compressed) {
    throw InvalidInput("there is no method number " +
                       std::to_string(static_cast<int>(options.method)));
  }
  if (!options.tolerance) return;
  core::check_tolerance(*options.tolerance);
  if (options.method == Method::compressed) {
    throw InvalidInput("the tolerance is " + core::spelled(*options.tolerance) +
                       ", but the compressed method promises none: use auto or full");
  }
}

Guarantee guarantee_of(const Options& options, bool solved_exactly) {
  if (options.method == Method::fast)
    return {Method::fast, options.tolerance.value_or(core::kFastTolerance)};
  if (options.method == Method::full || !solved_exactly) {
    return {Method::full, options.tolerance.value_or(core::kFullTolerance)};
  }
  return {Method::exact, core::kExactTolerance};
}

}  // namespace payjump::engine
