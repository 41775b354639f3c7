#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <payjump/error.hpp>
#include <payjump/map.hpp>

namespace payjump {
namespace {

/// Every digit and no exponent, which Pio is not known to read.
std::string without_exponent(double value) {
  std::array<char, 400> text{};
  return {
      text.data(),
      std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed).ptr};
}

}  // namespace

std::string pio_script(const EquityMap& map) {
  const auto is_whole = [](double chips) { return chips == std::floor(chips); };
  if (!std::ranges::all_of(map.behind, is_whole) || !std::ranges::all_of(map.stacks, is_whole)) {
    throw InvalidInput("Pio takes whole chips, but a stack, the pot or the step has a fraction");
  }
  const EquityParts& values = map.values;
  if (values.prizes.size() != map.stacks.size() ||
      (values.has_bounties() && values.bounties.size() != map.stacks.size())) {
    throw InvalidInput("the map must have an equity for each of its stacks");
  }

  std::string script = "reset_icm_tables\n";
  const auto add_line = [&](std::string_view command, double first, double second) {
    script.append(command).append(without_exponent(first) + ' ' + without_exponent(second) + '\n');
  };
  for (std::size_t point = 0; point < map.points(); ++point) {
    add_line("set_icm_point OOP ", map.stacks[2 * point], values.total(2 * point));
  }
  for (std::size_t point = map.points(); point-- > 0;) {
    add_line("set_icm_point IP ", map.stacks[2 * point + 1], values.total(2 * point + 1));
  }
  add_line("set_icm ", map.behind[0], map.behind[1]);
  return script;
}

}  // namespace payjump
