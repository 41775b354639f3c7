// Prints what the C++ calls say of one spot, as JSON: from_cpp [SETTING VALUE]...
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <payjump/payjump.hpp>

namespace {

using nlohmann::json;

payjump::ReadOptions options_in(int count, char** words) {
  std::map<std::string, payjump::ReadOptions::Text> given;
  for (int at = 1; at + 1 < count; at += 2) given[words[at]] = words[at + 1];
  payjump::ReadOptions options{.file = given["file"],
                               .stacks = given["stacks"],
                               .payouts = given["payouts"],
                               .average_stack = given["average_stack"],
                               .bounties = given["bounties"]};
  if (const auto& text = given["players_left"]) options.players_left = std::stoul(*text);
  if (const auto& text = given["progressive"]) options.progressive = std::stod(*text);
  return options;
}

/// Reads the spot with `pot` chips in no stack, and asks one thing of it.
json answer(payjump::ReadOptions options, double pot, const auto& ask) {
  options.pot = pot;
  payjump::Warnings warnings;
  const json values = ask(payjump::read_spot(options, warnings), warnings);
  return json::array({values, warnings});
}

}  // namespace

int main(int count, char** words) try {
  using namespace payjump;
  const ReadOptions options = options_in(count, words);
  json all;
  all["equity"] = answer(
      options, 0, [](const Spot& spot, Warnings&) { return spot_equities(spot).values.totals(); });
  all["bubble"] = answer(options, 0, [](const Spot& spot, Warnings& warnings) {
    return spot_bubble_factors(spot, {0, 2}, warnings).factors[1].value_or(-1);
  });
  all["call"] = answer(options, 900, [](const Spot& spot, Warnings& warnings) {
    return price_call(spot, {0, 1, 900, 400}, warnings).needed_by_icm.value_or(-1);
  });
  all["map"] = answer(options, 600, [](const Spot& spot, Warnings& warnings) {
    return equity_map(spot, {0, 1, 600}, warnings).values.totals();
  });
  all["pio"] = answer(options, 600, [](const Spot& spot, Warnings& warnings) {
    return pio_script(equity_map(spot, {.pot = 600, .in_chips = true}, warnings));
  });
  all["showdown"] = answer(options, 0, [](const Spot& spot, Warnings& warnings) {
    const Table table = spot_table(spot, {0, 1, 2}, warnings);
    std::vector<double> stacks(3);
    std::vector<double> equities(3);
    table.showdown({table.seats(), std::array{2, 3, 1}}, stacks, equities);
    return equities;
  });
  std::cout << all << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
