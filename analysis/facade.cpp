// The public calls on a Spot: each checks it, seats it, and hands it to a model.
#include <payjump/call.hpp>
#include <payjump/equities.hpp>
#include <payjump/map.hpp>
#include <payjump/spot.hpp>
#include <utility>

#include "analysis/deal/objections.hpp"
#include "analysis/hand/bubble.hpp"
#include "analysis/hand/contest.hpp"
#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"

namespace payjump {
namespace {

analysis::IcmLeaf leaf_for(const Spot& spot, const Seats& seats, double pot, double tolerance,
                           Warnings& warnings) {
  const analysis::Seating seating = analysis::seating_of(spot, seats, pot, warnings);
  return {seating, Payouts(spot.payouts), tolerance};
}

}  // namespace

Field whole_field(const Spot& spot) {
  analysis::check_complete(spot);
  const std::vector<double> others = analysis::other_stacks(spot);
  const auto with_others = [&](std::vector<double> stacks) {
    stacks.insert(stacks.end(), others.begin(), others.end());
    return stacks;
  };
  if (spot.stacks_before.empty()) return Field(with_others(spot.stacks));
  return {with_others(spot.stacks), with_others(spot.stacks_before)};
}

SpotEquities spot_equities(const Spot& spot, const Options& options) {
  const Field field = whole_field(spot);
  std::vector<double> bounties = analysis::bounty_part(spot, field);
  Equities prizes = equities(field, Payouts(spot.payouts), options);
  return {{std::move(prizes.values), std::move(bounties)}, prizes.method, prizes.tolerance};
}

Table spot_table(const Spot& spot, const Seats& seats, Warnings& warnings,
                 const TableOptions& options) {
  const auto [stacks, others, bounties] = analysis::seating_of(spot, seats, 0, warnings);
  if (bounties) return {stacks, others, Payouts(spot.payouts), *bounties, options};
  return {stacks, others, Payouts(spot.payouts), options};
}

BubbleFactors spot_bubble_factors(const Spot& spot, const Seats& seats, Warnings& warnings,
                                  const TableOptions& options) {
  analysis::Seating seating = analysis::seating_of(spot, seats, 0, warnings);
  return analysis::bubble_of(std::move(seating), Payouts(spot.payouts), options.tolerance).all_in;
}

CallPrice price_call(const Spot& spot, const CallOptions& options, Warnings& warnings) {
  const auto [hero, villain, pot, call, tolerance] = options;
  const analysis::IcmLeaf leaf = leaf_for(spot, {hero, villain}, pot, tolerance, warnings);
  return analysis::call_price(leaf, {{spot.stacks[hero], spot.stacks[villain]}, pot}, call);
}

EquityMap equity_map(const Spot& spot, const MapOptions& options, Warnings& warnings) {
  const auto [first, second, pot, step, max_error, in_chips, tolerance] = options;
  if (step && max_error) throw InvalidInput("give `step` or `max_error`, not both");
  const analysis::IcmLeaf leaf = leaf_for(spot, {first, second}, pot, tolerance, warnings);
  const analysis::Contest contest{{spot.stacks[first], spot.stacks[second]}, pot};
  const double scale = in_chips ? analysis::chips_per_prize(spot, pot) : 1;
  EquityMap map = step ? analysis::map_at_steps(leaf, contest, *step, scale)
                       : analysis::map_within(leaf, contest, max_error, scale);
  if (in_chips) map.chips_per_prize = scale;
  return map;
}

Deal spot_deal(const Spot& spot, DealRule rule, const DealTerms& terms, Warnings& warnings) {
  const Field field = whole_field(spot);
  Deal result = deal(field, Payouts(spot.payouts), rule, terms);
  analysis::warn_of_objections({spot, field, terms}, rule, result, warnings);
  return result;
}

}  // namespace payjump
