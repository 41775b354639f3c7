#include "bindings/c/status.hpp"

#include <array>
#include <cstdio>
#include <new>
#include <payjump/error.hpp>
#include <payjump/version.hpp>

namespace payjump::c {
namespace {

// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 512> last_error{};

int fail(payjump_status status, const char* message) noexcept {
  std::snprintf(last_error.data(), last_error.size(), "%s", message);
  return status;
}

}  // namespace

int current_failure() noexcept {
  try {
    throw;
  } catch (const TooLarge& error) {
    return fail(PAYJUMP_TOO_LARGE, error.what());
  } catch (const InvalidInput& error) {
    return fail(PAYJUMP_INVALID_INPUT, error.what());
  } catch (const std::bad_alloc&) {
    return fail(PAYJUMP_OUT_OF_MEMORY, "there is not enough memory");
  } catch (const std::exception& error) {
    return fail(PAYJUMP_INTERNAL_ERROR, error.what());
  } catch (...) {
    return fail(PAYJUMP_INTERNAL_ERROR, "an unknown exception was thrown");
  }
}

}  // namespace payjump::c

const char* payjump_last_error() { return payjump::c::last_error.data(); }

const char* payjump_version() { return payjump::version(); }

const char* payjump_vector_target() { return payjump::vector_target(); }
