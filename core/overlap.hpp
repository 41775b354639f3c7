#pragma once

#include <functional>
#include <span>

namespace payjump::core {

inline bool overlap(std::span<const double> a, std::span<const double> b) {
  return std::less()(a.data(), b.data() + b.size()) && std::less()(b.data(), a.data() + a.size());
}

}  // namespace payjump::core
