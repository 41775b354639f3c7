#pragma once

#include <cstddef>
#include <vector>

namespace payjump::core {

/// Asks for fresh memory to come in huge pages. Faulting in the small pages of a million players'
/// result takes longer than computing it.
void prefer_huge_pages(double* values, std::size_t count) noexcept;

/// A vector of zeros, in huge pages if it is large.
inline std::vector<double> zeroed_result(std::size_t count) {
  constexpr std::size_t kLarge = std::size_t{1} << 19;
  if (count < kLarge) return std::vector<double>(count);
  std::vector<double> values;
  values.reserve(count);
  prefer_huge_pages(values.data(), count);
  values.resize(count);
  return values;
}

}  // namespace payjump::core
