// The price of a call and the equity map: the two questions about a pot between two players.
#include "analysis/hand/contest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"
#include "app/questions/model.hpp"
#include "app/questions/questions.hpp"
#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"
#include "io/read/values/seat_names.hpp"

namespace payjump {
namespace {

/// About a fortieth of the range, in a round number.
double default_step(const analysis::Contest& contest) {
  const double fortieth = (contest.pot + 2 * std::ranges::min(contest.behind)) / 40;
  const double decade = core::power_of_ten_below(fortieth);
  const double step = decade * (fortieth >= 5 * decade ? 5 : fortieth >= 2 * decade ? 2 : 1);
  return contest.in_whole_chips() ? std::max(step, 1.0) : step;
}

/// A spot beside a pot, with the leaf of the two who play for it.
struct PlayedPot {
  PlayedPot(Spot given, const Seats& two, double pot, const app::Model& model, DiagnosticSink sink)
      : spot(std::move(given)) {
    analysis::take_pot_from_others(spot, pot);
    leaf = app::make_leaf(spot, {{}, two, pot}, model, sink);
    contest = {{spot.stacks[two[0]], spot.stacks[two[1]]}, pot};
  }

  Spot spot;
  std::unique_ptr<analysis::Leaf> leaf;
  analysis::Contest contest;
};

/// ICM is the same in any unit of chips.
std::pair<Spot, MapOptions> counted_in_units(Spot spot, MapOptions options, DiagnosticSink sink) {
  constexpr double kMostRounding = 0.01;
  const double unit = std::exchange(options.chip_unit, {}).value();
  analysis::table_seats(spot, {options.first, options.second});
  analysis::take_pot_from_others(spot, options.pot);
  const auto count = [unit](double& chips) { chips = core::without_noise(chips / unit); };
  const auto count_blinds = [&](Blinds& blinds) {
    for (double* post : {&blinds.small, &blinds.big, &blinds.ante, &blinds.big_blind_ante})
      count(*post);
  };
  for (auto* list : {&spot.stacks, &spot.others, &spot.stacks_before})
    std::ranges::for_each(*list, count);
  for (auto* maybe : {&options.step, &options.future.next_ante}) {
    if (*maybe) count(**maybe);
  }
  count(options.pot);
  count_blinds(spot.blinds);
  if (options.future.next_blinds) count_blinds(*options.future.next_blinds);
  if (spot.unseen) {
    count(spot.unseen->average);
    spot.unseen->total_chips.reset();
  }

  for (double* const amount :
       {&spot.stacks[options.first], &spot.stacks[options.second], &options.pot}) {
    const double exact = std::exchange(*amount, std::round(*amount));
    if (exact == *amount) continue;
    const std::string rounding =
        fmt::format("`chip_unit` rounds {} to {}", core::spelled(core::without_noise(exact * unit)),
                    core::spelled(core::without_noise(*amount * unit)));
    if (std::abs(exact - *amount) > kMostRounding * exact)
      throw InvalidInput(rounding + ", which is over 1% off; give a smaller one", {{"chip_unit"}});
    sink.note("rounded_chips", rounding);
  }
  return {std::move(spot), std::move(options)};
}

}  // namespace

void app::declare(Settings& settings, CallOptions& options) {
  settings.heading("One call, where the spot's stacks are those behind");
  settings.seat("hero SEAT", options.hero, "Who must call or fold");
  settings.seat("villain SEAT", options.villain, "Who has bet");
  settings.amount("pot CHIPS", &options.pot, "The pot, with the bet faced in it");
  settings.amount("call CHIPS", &options.call, "What the hero must put in");
  declare_model(settings, options.future, &options.tolerance);
}

void app::check(const CallOptions& options) {
  check(Model{.tolerance = options.tolerance, .future = options.future});
  analysis::check_not_negative(options.pot, "`pot`");
  refuse_if(options.hero == options.villain, "`hero` and `villain` are the same seat");
}

CallPrice price_call(const Spot& spot, const CallOptions& options, DiagnosticSink sink) {
  app::check(options);
  const PlayedPot played(spot, {options.hero, options.villain}, options.pot,
                         {.tolerance = options.tolerance, .future = options.future}, sink);
  CallPrice price = analysis::call_price(*played.leaf, played.contest, options.call);
  price.future_hands = played.leaf->future_hands();
  return price;
}

void app::declare(Settings& settings, MapOptions& options) {
  declare_units(settings, options.in_chips);
  settings.heading("A pot between two players, where the spot's stacks are those behind");
  settings.add("between A,B", {}, "Their seats, by number or name. For Pio, A is OOP")
      .read_in_spot = [&](const std::string& text, const io::Reading& read) {
    const Seats two = io::seats_named(read.spot, text, "`between`");
    refuse_if(two.size() != 2, "`between` needs two seats, as in 1,2");
    options.first = two[0];
    options.second = two[1];
  };
  settings.amount("pot CHIPS", &options.pot, "The chips in the middle (default 0)").needs =
      "between";
  settings.amount("step CHIPS", &options.step, "Put points this far apart");
  settings.add("max_error EQUITY", &options.max_error,
               "Or put them where straight lines stay within this (default: at most 1/1,000 of the "
               "pot's value)");
  settings.add("chip_unit N", &options.chip_unit,
               "Count chips in whole units of this, as 100 or 0.01, so that they fit a solver");
  declare_model(settings, options.future, &options.tolerance);
}

void app::check(const MapOptions& options) {
  check(Model{.tolerance = options.tolerance, .future = options.future});
  analysis::check_not_negative(options.pot, "`pot`");
  refuse_if(options.chip_unit && !(*options.chip_unit > 0), "`chip_unit` must be above 0");
  if (!options.max_error) return;
  refuse_if(options.step.has_value(), "give `step` or `max_error`, not both");
  refuse_if(!(*options.max_error > 0), "`max_error` must be above 0");
  refuse_if(options.future.hands > 0, "a map with a `future` takes a `step`, and no `max_error`");
}

EquityMap equity_map(const Spot& spot, const MapOptions& options, DiagnosticSink sink) {
  app::check(options);
  if (options.chip_unit) {
    const auto [in_units, counted] = counted_in_units(spot, options, sink);
    EquityMap map = equity_map(in_units, counted, sink);
    map.chip_unit = *options.chip_unit;
    return map;
  }
  const auto [beside, leaf, contest] =
      PlayedPot(spot, {options.first, options.second}, options.pot,
                {.tolerance = options.tolerance, .future = options.future}, sink);
  const double scale = options.in_chips ? analysis::chips_per_prize(beside, options.pot) : 1;
  const auto* smooth = dynamic_cast<const analysis::SmoothLeaf*>(leaf.get());
  EquityMap map = smooth != nullptr && !options.step
                      ? analysis::map_within(*smooth, contest, options.max_error, scale)
                      : analysis::map_at_steps(*leaf, contest,
                                               options.step.value_or(default_step(contest)), scale);
  if (options.in_chips) map.chips_per_prize = scale;
  map.future_hands = leaf->future_hands();
  return map;
}

}  // namespace payjump
