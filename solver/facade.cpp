// The public calls on a Spot that can look past its hand.
#include <algorithm>
#include <cmath>
#include <payjump/call.hpp>
#include <payjump/equities.hpp>
#include <payjump/future.hpp>
#include <payjump/map.hpp>

#include "analysis/deal/deal.hpp"
#include "analysis/deal/objections.hpp"
#include "analysis/hand/bubble.hpp"
#include "analysis/hand/contest.hpp"
#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"
#include "core/numeric/decimal.hpp"
#include "solver/future/future_leaf.hpp"

namespace payjump {
namespace {

analysis::IcmLeaf leaf_for(const Spot& spot, const Seats& two, double pot, double tolerance,
                           DiagnosticSink sink) {
  return {analysis::seating_of(spot, two, pot, sink), Payouts(spot.payouts), tolerance};
}

solver::FutureLeaf leaf_for(Spot spot, const Seats& two, double pot, const FutureOptions& future,
                            DiagnosticSink sink) {
  analysis::check_pot(spot, pot);
  for (const std::size_t seat : analysis::table_seats(spot, two)) spot.stacks[seat] += pot / 2;
  solver::FutureLeaf leaf(spot, {}, future, sink);
  leaf.show_only(two);
  return leaf;
}

/// About a fortieth of the range, in a round number.
double round_step(const analysis::Contest& contest) {
  const double fortieth = (contest.pot + 2 * std::ranges::min(contest.behind)) / 40;
  const double decade = core::power_of_ten_below(fortieth);
  const double step = decade * (fortieth >= 5 * decade ? 5 : fortieth >= 2 * decade ? 2 : 1);
  return contest.in_whole_chips() ? std::max(step, 1.0) : step;
}

/// `equities` has the table first, and is empty if it is of bounties that the spot does not have.
void add_shifts(std::vector<double>& equities, const analysis::PerSeat<double>& shifts) {
  for (std::size_t seat = 0; seat < std::min(equities.size(), shifts.size()); ++seat)
    equities[seat] += shifts[seat];
}

}  // namespace

CallPrice price_call(const Spot& spot, const CallOptions& options, DiagnosticSink sink) {
  const auto& [hero, villain, pot, call, tolerance, future] = options;
  const auto priced_by = [&](const analysis::Leaf& leaf) {
    return analysis::call_price(
        leaf, {{spot.stacks[options.hero], spot.stacks[options.villain]}, options.pot},
        options.call);
  };
  if (future.hands == 0) return priced_by(leaf_for(spot, {hero, villain}, pot, tolerance, sink));
  const solver::FutureLeaf leaf = leaf_for(spot, {hero, villain}, pot, future, sink);
  CallPrice price = priced_by(leaf);
  price.future_hands = leaf.hands();
  return price;
}

EquityMap equity_map(const Spot& spot, const MapOptions& options, DiagnosticSink sink) {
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
    const analysis::IcmLeaf leaf = leaf_for(spot, two, pot, tolerance, sink);
    map = step ? analysis::map_at_steps(leaf, contest, *step, scale)
               : analysis::map_within(leaf, contest, max_error, scale);
  } else {
    const solver::FutureLeaf leaf = leaf_for(spot, two, pot, future, sink);
    map = analysis::map_at_steps(leaf, contest, step.value_or(round_step(contest)), scale);
    map.future_hands = leaf.hands();
  }
  if (in_chips) map.chips_per_prize = scale;
  return map;
}

FutureEquities future_equities(const Spot& spot, const FutureOptions& future, DiagnosticSink sink) {
  Spot table = spot;
  table.stacks_before.clear();  // which order only those who are out already
  const solver::FutureLeaf leaf(table, {}, future, sink);
  const analysis::SeatEquities shift = leaf.shift_before_the_hand();

  table.stacks_before = spot.stacks_before;
  table.skill.clear();
  const EquityParts icm = spot_equities(table, {.threads = future.threads}).values;
  FutureEquities result{icm, icm, leaf.hands()};
  add_shifts(result.values.prizes, shift.prizes);
  add_shifts(result.values.bounties, shift.bounties);
  return result;
}

BubbleFactors future_bubble_factors(const Spot& spot, const Seats& seats,
                                    const FutureOptions& future, DiagnosticSink sink) {
  return analysis::bubble_of(solver::FutureLeaf(spot, seats, future, sink)).all_in;
}

std::pair<Deal, std::size_t> solver::deal_by_future(const Spot& spot, const DealTerms& terms,
                                                    const FutureOptions& future,
                                                    DiagnosticSink sink) {
  const Field field = whole_field(spot);
  Spot for_prizes = spot;
  for_prizes.skill.clear();
  for_prizes.bounties.clear();
  for_prizes.bounties_unknown = false;
  for_prizes.progressive.reset();
  for_prizes.others_bounty.reset();
  const FutureEquities played = future_equities(for_prizes, future, sink);
  const Payouts payouts(spot.payouts);
  // The hands are played for the real prizes, and money left to play for takes its part of their
  // effect.
  const Deal result =
      analysis::deal_by(field, payouts, terms, [&](const auto& stacks, const Payouts& ladder) {
        analysis::FairShares fair{equities(Field(stacks), ladder).values};
        const double part = 1 - terms.leave / prizes_left(field, payouts);
        for (std::size_t seat = 0, live = 0; seat < spot.stacks.size(); ++seat) {
          if (spot.stacks[seat] == 0) continue;
          double& share = fair.values[live++];
          share =
              std::max(share + part * (played.values.prizes[seat] - played.icm.prizes[seat]), 0.0);
        }
        return fair;
      });
  analysis::warn_of_objections({spot, field, terms}, DealRule::future, result, sink);
  return {result, played.hands};
}

Deal future_deal(const Spot& spot, const DealTerms& terms, const FutureOptions& future,
                 DiagnosticSink sink) {
  return solver::deal_by_future(spot, terms, future, sink).first;
}

}  // namespace payjump
