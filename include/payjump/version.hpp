#pragma once

#include <payjump/export.h>

namespace payjump {

/// The library's release, such as "1.0.0".
[[nodiscard]] PAYJUMP_API const char* version() noexcept;

/// The vector instructions chosen for this processor, such as "AVX2" or "NEON".
[[nodiscard]] PAYJUMP_API const char* vector_target() noexcept;

}  // namespace payjump
