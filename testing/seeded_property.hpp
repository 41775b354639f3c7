#pragma once

#include <rapidcheck.h>

#include <cstdlib>

// For tests. RC_PARAMS="seed=7 max_success=20000" tries other cases, and more of them.

namespace payjump {

/// Whether RapidCheck finds no counterexample. It tries the same cases on every run.
inline bool holds(void (*property)()) {
  if (!std::getenv("RC_PARAMS")) ::putenv(const_cast<char*>("RC_PARAMS=seed=1 max_success=400"));
  return rc::check(property);
}

}  // namespace payjump
