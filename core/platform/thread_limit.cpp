#include "core/platform/thread_limit.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>

namespace payjump::core {

std::shared_ptr<void> limit_threads(std::optional<std::uint64_t> threads) {
  if (!threads || *threads >= static_cast<std::uint64_t>(tbb::info::default_concurrency())) {
    return nullptr;
  }
  return std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                               *threads);
}

}  // namespace payjump::core
