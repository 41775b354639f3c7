#include "analysis/deal/deal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <payjump/equities.hpp>
#include <payjump/error.hpp>
#include <string>

#include "analysis/deal/apportion.hpp"
#include "core/amounts.hpp"
#include "core/ladder.hpp"
#include "core/limits.hpp"
#include "core/numeric/decimal.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"

namespace payjump {
namespace {

using analysis::FairShares;
using analysis::kArithmeticNoise;

constexpr std::array<std::string_view, 7> kDealRuleNames{"icm",   "chip",   "saver", "even",
                                                         "skill", "future", "agreed"};

/// With more units than this, that noise could be worth one.
constexpr double kMostUnits = 1e14;

void check_unit(const DealTerms& terms, double pool) {
  if (!(terms.unit > 0 && std::isfinite(terms.unit))) {
    throw InvalidInput("the unit is " + core::spelled(terms.unit) +
                       ", but it must be finite and above 0");
  }
  if (!(pool / terms.unit <= kMostUnits)) {
    throw InvalidInput("the unit is " + core::spelled(terms.unit) +
                       ", which is too small to count prizes of " + core::spelled(pool) +
                       " exactly; they may come to " + core::as_power(kMostUnits) + " units");
  }
}

/// Everyone gets `floor`, and the rest of the pool goes by chips.
FairShares by_chips_above(double floor, double pool, std::span<const double> stacks) {
  const double largest = *std::max_element(stacks.begin(), stacks.end());
  std::vector<double> shares(stacks.begin(), stacks.end());
  for (double& share : shares) share /= largest;  // their sum might overflow
  const double per_share = (pool - floor * stacks.size()) / core::total(shares);
  // Where last place pays more than the average, the rest is a debt. Nobody may be left owing.
  if (floor + per_share < 0) return {std::vector<double>(stacks.size(), pool / stacks.size())};
  for (double& share : shares) share = floor + share * per_share;
  return {std::move(shares)};
}

FairShares fair_shares(DealRule rule, const std::vector<double>& stacks, const Payouts& ladder,
                       const Options& options) {
  const double pool = core::total(ladder.prizes());
  switch (rule) {
    case DealRule::icm: {
      Equities icm = equities(Field(stacks), ladder, options);
      // A tenth of each promise, as errors run far below it and a wide tie would misplace units.
      const double noise =
          (icm.method == Method::exact ? core::kExactTolerance : core::kFullTolerance) / 10;
      return {std::move(icm.values), noise};
    }
    case DealRule::chip:
      return by_chips_above(0, pool, stacks);
    case DealRule::saver:
      return by_chips_above(ladder.prize(stacks.size() - 1), pool, stacks);
    case DealRule::even:
      return {std::vector<double>(stacks.size(), pool / stacks.size())};
    case DealRule::skill:
    case DealRule::future:
    case DealRule::agreed:
      throw InvalidInput("a deal by " + std::string(to_string(rule)) + " needs a spot, and its `" +
                         std::string(to_string(rule)) + "`");
  }
  throw InvalidInput("there is no deal rule " + std::to_string(static_cast<int>(rule)));
}

}  // namespace

std::string_view to_string(DealRule rule) noexcept {
  const auto index = static_cast<std::size_t>(rule);
  return index < kDealRuleNames.size() ? kDealRuleNames[index] : "unknown";
}

DealRule deal_rule_named(std::string_view name) {
  const auto rule = std::ranges::find(kDealRuleNames, name) - kDealRuleNames.begin();
  if (rule < std::ssize(kDealRuleNames)) return static_cast<DealRule>(rule);
  throw InvalidInput("the deal rule is '" + std::string(name) +
                     "', but it must be icm, chip, saver, even, skill, future or agreed");
}

double prizes_left(const Field& field, const Payouts& payouts) noexcept {
  return core::without_noise(
      core::total(core::open_prizes(payouts.prizes(), field.live_players())));
}

Deal deal(const Field& field, const Payouts& payouts, DealRule rule, const DealTerms& terms,
          const Options& options) {
  return analysis::deal_by(field, payouts, terms, [&](const auto& stacks, const Payouts& ladder) {
    return fair_shares(rule, stacks, ladder, options);
  });
}

double analysis::all_left(const DealTerms& terms) {
  return core::without_noise(terms.leave + core::total(terms.leave_below));
}

std::vector<double> analysis::prizes_to_split(std::span<const double> prizes, std::size_t players,
                                              const DealTerms& terms) {
  const auto open = core::open_prizes(prizes, players);
  std::vector<double> ladder(open.begin(), open.end());
  for (std::size_t place = 0; place <= terms.leave_below.size(); ++place) {
    const double left = place == 0 ? terms.leave : terms.leave_below[place - 1];
    const double prize = place < ladder.size() ? ladder[place] : 0;
    if (!(left >= 0 && left <= prize)) {
      throw InvalidInput("the money left to play for is " + core::spelled(left) +
                         ", but it comes off " + (place == 0 ? "first" : core::ordinal(place)) +
                         " prize and must be from 0 to " + core::spelled(prize));
    }
    if (left > 0) ladder[place] = core::without_noise(prize - left, prize);
  }
  return ladder;
}

Deal analysis::agreed_deal(const Field& field, const Payouts& payouts, const DealTerms& terms,
                           std::span<const double> amounts) {
  if (amounts.size() != field.players()) {
    throw InvalidInput("`agreed` has " + core::counted(amounts.size(), "amount") + " for " +
                       core::counted(field.players(), "player") +
                       "; give one each, as 400/330/270");
  }
  core::check_amounts(amounts, "agreed amount");
  for (std::size_t player = 0; player < amounts.size(); ++player) {
    if (field.stacks()[player] > 0 || amounts[player] == 0) continue;
    throw InvalidInput("`agreed` pays the " + core::ordinal(player) +
                       " player, who has no chips and so is outside the deal");
  }
  // Every rule pays out the same, so that one sheet serves them all.
  Deal deal = payjump::deal(field, payouts, DealRule::even, terms);
  const double due = core::without_noise(core::total(deal.amounts));
  const double over = core::without_noise(core::total(amounts) - due, due);
  if (std::abs(over) > 8 * kArithmeticNoise * due) {
    throw InvalidInput(Diagnostic::refusal(
        "agreed_sum", "`agreed` comes to " + core::in_full(std::abs(over), terms.unit) +
                          (over > 0 ? " more" : " less") + " than the " +
                          core::in_full(due, terms.unit) + " that is paid out now"));
  }
  deal.amounts.assign(amounts.begin(), amounts.end());
  return deal;
}

Deal analysis::deal_by(const Field& field, const Payouts& payouts, const DealTerms& terms,
                       const Fairness& fairness) {
  const double pool = prizes_left(field, payouts);
  check_unit(terms, pool);

  std::vector<double> stacks(field.stacks().begin(), field.stacks().end());
  std::erase(stacks, 0.0);
  FairShares fair =
      fairness(stacks, Payouts(prizes_to_split(payouts.prizes(), stacks.size(), terms)));

  // Equities add up only to within their tolerance, and the units must do so exactly.
  const double in_units = std::max(0.0, pool - all_left(terms)) / terms.unit;
  const double sum = core::total(fair.values);
  for (double& share : fair.values) share = sum > 0 ? share / sum * in_units : 0;
  const double units = std::floor(in_units + pool / terms.unit * kArithmeticNoise);
  const std::vector<double> counts = analysis::apportion(fair.values, units, stacks, fair.noise);

  Deal result{std::vector<double>(field.players()),
              std::max(0.0, core::without_noise(pool - units * terms.unit, pool))};
  auto count = counts.begin();
  for (std::size_t player = 0; player < field.players(); ++player) {
    if (field.stacks()[player] > 0)
      result.amounts[player] = core::without_noise(*count++ * terms.unit);
  }
  return result;
}

}  // namespace payjump
