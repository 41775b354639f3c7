// The public calls on a Spot: each checks it, seats it, and hands it to a model.
#include <algorithm>
#include <payjump/equities.hpp>
#include <payjump/spot.hpp>
#include <utility>

#include "analysis/deal/deal.hpp"
#include "analysis/deal/objections.hpp"
#include "analysis/hand/bubble.hpp"
#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"

namespace payjump {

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

Field skilled_field(const Spot& spot) {
  Field field = whole_field(spot);
  if (spot.skill.empty()) return field;
  std::vector<double> stacks(field.stacks().begin(), field.stacks().end());
  std::ranges::transform(spot.skill, stacks, stacks.begin(), std::multiplies());
  return {std::move(stacks), {field.stacks_before().begin(), field.stacks_before().end()}};
}

SpotEquities spot_equities(const Spot& spot, const Options& options) {
  const Field field = skilled_field(spot);
  std::vector<double> bounties = analysis::bounty_part(spot, field);
  Equities prizes = equities(field, Payouts(spot.payouts), options);
  return {{std::move(prizes.values), std::move(bounties)}, prizes.method, prizes.tolerance};
}

Table spot_table(const Spot& spot, const Seats& seats, DiagnosticSink sink,
                 const TableOptions& options) {
  const auto [stacks, others, bounties] = analysis::seating_of(spot, seats, 0, sink);
  if (bounties) return {stacks, others, Payouts(spot.payouts), *bounties, options};
  return {stacks, others, Payouts(spot.payouts), options};
}

BubbleFactors spot_bubble_factors(const Spot& spot, const Seats& seats, DiagnosticSink sink,
                                  const TableOptions& options) {
  analysis::Seating seating = analysis::seating_of(spot, seats, 0, sink);
  return analysis::bubble_of(std::move(seating), Payouts(spot.payouts), options.tolerance).all_in;
}

Deal spot_deal(const Spot& spot, DealRule rule, const DealTerms& terms, DiagnosticSink sink) {
  const Field field = whole_field(spot);
  Deal result = analysis::deal_in_spot(spot, field, rule, terms);
  analysis::warn_of_objections({spot, field, terms}, rule, result, sink);
  return result;
}

}  // namespace payjump
