#pragma once

#include <cstdint>
#include <memory>
#include <optional>

namespace payjump::core {

/// Holds the whole process to at most `threads`, if given, for as long as the result lives.
[[nodiscard]] std::shared_ptr<void> limit_threads(std::optional<std::uint64_t> threads);

}  // namespace payjump::core
