#pragma once

#include <payjump/options.hpp>

namespace payjump::engine {

/// The method that a result names, and the error that it promises.
struct Guarantee {
  Method method;
  double tolerance;
};

/// Throws InvalidInput for options that cannot be honoured.
void check_options(const Options& options);

/// For checked options of any method but `compressed`.
Guarantee guarantee_of(const Options& options, bool solved_exactly);

}  // namespace payjump::engine
