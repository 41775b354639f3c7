#include "core/numeric/decimal.hpp"

#include <fast_float/fast_float.h>

namespace payjump::core {

std::optional<double> double_in(std::string_view text) noexcept {
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = fast_float::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
  const bool underflows = value == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
  return underflows ? std::nullopt : std::optional(value);
}

}  // namespace payjump::core
