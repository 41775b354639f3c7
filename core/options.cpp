#include <array>
#include <payjump/error.hpp>
#include <payjump/options.hpp>
#include <string>

namespace payjump {
namespace {

constexpr std::array<std::string_view, 5> kMethodNames{"auto", "exact", "full", "fast",
                                                       "compressed"};

}  // namespace

std::string_view to_string(Method method) noexcept {
  const auto index = static_cast<std::size_t>(method);
  return index < kMethodNames.size() ? kMethodNames[index] : "unknown";
}

Method method_named(std::string_view name) {
  for (std::size_t index = 0; index < kMethodNames.size(); ++index) {
    if (kMethodNames[index] == name) return static_cast<Method>(index);
  }
  throw InvalidInput("the method is '" + std::string(name) +
                     "', but it must be auto, exact, full, fast or compressed");
}

}  // namespace payjump
