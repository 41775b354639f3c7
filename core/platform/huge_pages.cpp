#include "core/platform/huge_pages.hpp"

#include <sys/mman.h>

#include <memory>

namespace payjump::core {

void prefer_huge_pages([[maybe_unused]] double* values,
                       [[maybe_unused]] std::size_t count) noexcept {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  void* first = values;
  std::size_t bytes = count * sizeof(double);
  if (std::align(kHugePage, kHugePage, first, bytes) == nullptr) return;
  madvise(first, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);  // only a hint, so it may fail
#endif
}

}  // namespace payjump::core
