#pragma once

#include <payjump/payjump.h>

namespace payjump::c {

/// The status of the exception being handled, whose message it keeps for payjump_last_error.
int current_failure() noexcept;

/// The boundary: runs `call`, and lets nothing but a status out.
template <class Call>
int status_of(const Call& call) noexcept {
  try {
    call();
    return PAYJUMP_OK;
  } catch (...) {
    return current_failure();
  }
}

}  // namespace payjump::c
