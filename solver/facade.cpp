// The public calls on a Spot that can look past its hand.
#include <algorithm>
#include <cmath>
#include <payjump/call.hpp>
#include <payjump/future.hpp>
#include <payjump/map.hpp>

#include "analysis/deal/deal.hpp"
#include "analysis/deal/objections.hpp"
#include "analysis/hand/bubble.hpp"
#include "analysis/hand/contest.hpp"
#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"
#include "core/numeric/total.hpp"
#include "solver/future/future_leaf.hpp"

namespace payjump {
namespace {

analysis::IcmLeaf leaf_for(const Spot& spot, const Seats& two, double pot, double tolerance,
                           Warnings& warnings) {
  return {analysis::seating_of(spot, two, pot, warnings), Payouts(spot.payouts), tolerance};
}

solver::FutureLeaf leaf_for(Spot spot, const Seats& two, double pot, const FutureOptions& future,
                            Warnings& warnings) {
  analysis::check_pot(spot, pot);
  for (const std::size_t seat : analysis::table_seats(spot, two)) spot.stacks[seat] += pot / 2;
  solver::FutureLeaf leaf(spot, {}, future, warnings);
  leaf.show_only(two);
  return leaf;
}

/// About a fortieth of the range, in a round number.
double round_step(const analysis::Contest& contest) {
  const double fortieth = (contest.pot + 2 * std::ranges::min(contest.behind)) / 40;
  const double decade = std::pow(10, std::floor(std::log10(fortieth)));
  const double step = decade * (fortieth >= 5 * decade ? 5 : fortieth >= 2 * decade ? 2 : 1);
  return contest.in_whole_chips() ? std::max(step, 1.0) : step;
}

/// Adds the table's shifts, and takes their sum from the others.
void shift_field(std::vector<double>& equities, std::span<const double> shifts,
                 std::span<const double> stacks) {
  if (equities.empty()) return;
  double others = 0;
  for (std::size_t player = shifts.size(); player < equities.size(); ++player)
    others += stacks[player] > 0 ? equities[player] : 0;
  const double kept = others > 0 ? 1 - core::total(shifts) / others : 1;
  for (std::size_t player = 0; player < equities.size(); ++player) {
    if (stacks[player] == 0) continue;
    equities[player] =
        player < shifts.size() ? equities[player] + shifts[player] : equities[player] * kept;
  }
}

}  // namespace

CallPrice price_call(const Spot& spot, const CallOptions& options, Warnings& warnings) {
  const auto& [hero, villain, pot, call, tolerance, future] = options;
  const auto priced_by = [&](const analysis::Leaf& leaf) {
    return analysis::call_price(
        leaf, {{spot.stacks[options.hero], spot.stacks[options.villain]}, options.pot},
        options.call);
  };
  if (future.hands == 0)
    return priced_by(leaf_for(spot, {hero, villain}, pot, tolerance, warnings));
  const solver::FutureLeaf leaf = leaf_for(spot, {hero, villain}, pot, future, warnings);
  CallPrice price = priced_by(leaf);
  price.future_hands = leaf.hands();
  return price;
}

EquityMap equity_map(const Spot& spot, const MapOptions& options, Warnings& warnings) {
  const auto& [first, second, pot, step, max_error, in_chips, tolerance, future] = options;
  if (step && max_error) throw InvalidInput("give `step` or `max_error`, not both");
  if (future.hands > 0 && max_error)
    throw InvalidInput("a map with a `future` takes a `step`, and no `max_error`");
  analysis::check_bounties_complete(spot);
  const Seats two = analysis::table_seats(spot, {first, second});
  const analysis::Contest contest{{spot.stacks[first], spot.stacks[second]}, pot};
  const double scale = in_chips ? analysis::chips_per_prize(spot, pot) : 1;
  EquityMap map;
  if (future.hands == 0) {
    const analysis::IcmLeaf leaf = leaf_for(spot, two, pot, tolerance, warnings);
    map = step ? analysis::map_at_steps(leaf, contest, *step, scale)
               : analysis::map_within(leaf, contest, max_error, scale);
  } else {
    const solver::FutureLeaf leaf = leaf_for(spot, two, pot, future, warnings);
    map = analysis::map_at_steps(leaf, contest, step.value_or(round_step(contest)), scale);
    map.future_hands = leaf.hands();
  }
  if (in_chips) map.chips_per_prize = scale;
  return map;
}

FutureEquities future_equities(const Spot& spot, const FutureOptions& future, Warnings& warnings) {
  Spot table = spot;
  table.stacks_before.clear();  // which order only those who are out already
  const solver::FutureLeaf leaf(table, {}, future, warnings);
  const analysis::SeatEquities shift = leaf.shift_before_the_hand();

  table.stacks_before = spot.stacks_before;
  table.skill.clear();
  const EquityParts icm = spot_equities(table, {.threads = future.threads}).values;
  FutureEquities result{icm, icm, leaf.hands()};
  const Field field = whole_field(spot);
  shift_field(result.values.prizes, std::span(shift.prizes).first(spot.stacks.size()),
              field.stacks());
  shift_field(result.values.bounties, std::span(shift.bounties).first(spot.stacks.size()),
              field.stacks());
  return result;
}

BubbleFactors future_bubble_factors(const Spot& spot, const Seats& seats,
                                    const FutureOptions& future, Warnings& warnings) {
  return analysis::bubble_of(solver::FutureLeaf(spot, seats, future, warnings)).all_in;
}

std::pair<Deal, std::size_t> solver::deal_by_future(const Spot& spot, const DealTerms& terms,
                                                    const FutureOptions& future,
                                                    Warnings& warnings) {
  if (spot.other_players() > 0)
    throw InvalidInput("a deal with a `future` is for a final table, but others are playing");
  const Field field = whole_field(spot);
  std::size_t hands = 0;
  const Deal result = analysis::deal_by(
      field, Payouts(spot.payouts), terms, [&](const auto& /*stacks*/, const Payouts& ladder) {
        Spot table = spot;
        table.payouts.assign(ladder.prizes().begin(), ladder.prizes().end());
        table.skill.clear();
        const FutureEquities equities = future_equities(table, future, warnings);
        hands = equities.hands;
        analysis::FairShares fair;
        for (std::size_t seat = 0; seat < spot.stacks.size(); ++seat) {
          if (spot.stacks[seat] > 0)
            fair.values.push_back(std::max(equities.values.prizes[seat], 0.0));
        }
        return fair;
      });
  analysis::warn_of_objections({spot, field, terms}, DealRule::future, result, warnings);
  return {result, hands};
}

Deal future_deal(const Spot& spot, const DealTerms& terms, const FutureOptions& future,
                 Warnings& warnings) {
  return solver::deal_by_future(spot, terms, future, warnings).first;
}

}  // namespace payjump
