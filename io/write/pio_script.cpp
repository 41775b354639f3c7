#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <payjump/error.hpp>
#include <payjump/preflop.hpp>

#include "cards/cards.hpp"
#include "core/numeric/decimal.hpp"

namespace payjump {
namespace {

/// Every digit and no exponent, which Pio is not known to read.
std::string without_exponent(double value) {
  std::array<char, 400> text{};
  return {
      text.data(),
      std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed).ptr};
}

bool is_whole(double chips) { return chips == std::floor(chips); }

/// Of a pot, and of an effective stack.
constexpr double kMostChips = 65'535;

/// Offers the finest power of ten in which they fit.
void check_fits_pio(const EquityMap& map) {
  const double largest = std::max(std::ranges::min(map.behind), map.pot);
  const bool is_counted = std::ranges::all_of(map.behind, is_whole) && is_whole(map.pot);
  if (is_counted && largest <= kMostChips) return;
  const std::string unit = without_exponent(core::without_noise(
      10 * core::power_of_ten_below(largest * map.chip_unit / (kMostChips + 0.4))));
  throw InvalidInput(Diagnostic::refusal(
      "pio_chips",
      std::string(is_counted ? "Pio takes a pot and an effective stack of up to 65,535"
                             : "Pio takes whole chips, but a stack or the pot has a fraction") +
          "; give `chip_unit=" + unit + "`",
      {{"chip_unit", unit}}));
}

}  // namespace

std::string pio_range(const HandChart& range) {
  std::string text;
  for (std::size_t hand = 0; hand < range.size(); ++hand) {
    if (!(range[hand] > 0)) continue;
    text.append(text.empty() ? "" : ",").append(cards::hand_name(hand));
    if (range[hand] < 1) text.append(":").append(without_exponent(range[hand]));
  }
  return text;
}

std::string pio_script(const Flop& flop) {
  if (flop.ranges.size() != 2 || flop.behind.size() != 2)
    throw InvalidInput("Pio takes two players, but more see this flop");
  const double stack = std::ranges::min(flop.behind);
  if (!is_whole(flop.pot) || !is_whole(stack) || std::max(flop.pot, stack) > kMostChips) {
    throw InvalidInput(
        "Pio takes a pot and a stack of up to 65,535 whole chips; give the `line` whole sizes, and "
        "the stacks and the `blinds` a unit that fits");
  }
  std::string script;
  for (const std::size_t player : {0, 1}) {
    script += player == 0 ? "set_range OOP" : "set_range IP";
    // Pio's order of the combos is ours.
    for (const cards::Combo combo : cards::kEveryCombo)
      script += ' ' + without_exponent(flop.ranges[player][combo.hand()]);
    script += '\n';
  }
  script += "set_pot 0 0 " + without_exponent(flop.pot) + "\nset_eff_stack " +
            without_exponent(stack) + '\n';
  return flop.map ? script + pio_script(*flop.map) : script;
}

std::string pio_script(const EquityMap& map) {
  check_fits_pio(map);
  if (!std::ranges::all_of(map.stacks, is_whole))
    throw InvalidInput("Pio takes whole chips, but the step has a fraction");
  const EquityParts& values = map.values;
  if (values.prizes.size() != map.stacks.size() ||
      (values.has_bounties() && values.bounties.size() != map.stacks.size())) {
    throw InvalidInput("the map must have an equity for each of its stacks");
  }

  std::string script = "reset_icm_tables\n";
  const auto add_line = [&](std::string_view command, double first, double second) {
    script.append(command).append(without_exponent(first) + ' ' + without_exponent(second) + '\n');
  };
  if (map.pot > 0) add_line("# pot_values ", map.pot_values[0], map.pot_values[1]);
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
