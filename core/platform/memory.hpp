#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "core/platform/system.hpp"

namespace payjump::core {

/// So few bytes need no asking.
inline constexpr double kSurelyFits = 16 << 20;

/// The least memory limit of this process's control group and those above it, in bytes.
std::optional<double> cgroup_memory_limit(const std::filesystem::path& root = "/");

/// Throws TooLarge if `what` needs more bytes than the process's budget: 4 GiB, or less where the
/// machine or its container does not have them. The message ends with `advice`.
void check_fits_in_memory(double bytes, std::string_view what, std::string_view advice);

/// A share of that budget, so that calls on many threads stay within it together.
///
/// It waits for other threads to give back enough, unless this thread has a share already. A claim
/// made inside another is given back with the outermost, which may be for no bytes.
class MemoryClaim {
 public:
  explicit MemoryClaim(double bytes = 0);
  ~MemoryClaim();
  MemoryClaim(const MemoryClaim&) = delete;
  MemoryClaim& operator=(const MemoryClaim&) = delete;
};

/// A vector of zeros, in huge pages if it is large.
inline std::vector<double> zeroed_vector(std::size_t count) {
  constexpr std::size_t kLarge = std::size_t{1} << 19;
  if (count < kLarge) return std::vector<double>(count);
  std::vector<double> values;
  values.reserve(count);
  prefer_huge_pages(values.data(), count);
  values.resize(count);
  return values;
}

}  // namespace payjump::core
