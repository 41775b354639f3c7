#include "analysis/deal/objections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/deal/deal.hpp"
#include "analysis/spot/spot.hpp"
#include "core/ladder.hpp"
#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"

namespace payjump::analysis {
namespace {

std::string party_name(const Spot& spot, std::size_t player) {
  const bool named = player < spot.names.size() && !spot.names[player].empty();
  return named ? core::without_backticks(spot.names[player]) : fmt::format("seat {}", player + 1);
}

/// The largest stack that gets less than a shorter one, and the best paid of those.
std::optional<std::pair<std::size_t, std::size_t>> paid_less_for_more(
    std::span<const double> stacks, std::span<const double> amounts) {
  std::vector<std::size_t> rising;
  for (std::size_t player = 0; player < stacks.size(); ++player) {
    if (stacks[player] > 0) rising.push_back(player);
  }
  // Among equal stacks the amounts rise too, so that they are never found against each other.
  std::ranges::sort(rising, {},
                    [&](std::size_t player) { return std::pair(stacks[player], amounts[player]); });
  std::optional<std::pair<std::size_t, std::size_t>> found;
  std::size_t best_paid = rising.front();
  for (const std::size_t player : rising) {
    if (amounts[player] < amounts[best_paid]) found = {player, best_paid};
    if (amounts[player] > amounts[best_paid]) best_paid = player;
  }
  return found;
}

}  // namespace

void warn_of_objections(const DealBasis& basis, DealRule rule, const Deal& deal,
                        DiagnosticSink sink) {
  const auto stacks = basis.field.stacks();
  const double leave = all_left(basis.terms);
  const auto money = [&](double amount) { return core::in_full(amount, basis.terms.unit); };
  const auto warn_of = [&](std::size_t player, const std::string& objection) {
    sink.warn("objection",
              fmt::format("{} gives {} {}, {}", to_string(rule), party_name(basis.spot, player),
                          money(deal.amounts[player]), objection));
  };
  const auto warn_of_any = [&](auto is_odd, const std::string& objection) {
    std::size_t count = 0;
    std::size_t first = 0;
    for (std::size_t player = stacks.size(); player-- > 0;) {
      if (stacks[player] == 0 || !is_odd(deal.amounts[player])) continue;
      first = player;
      ++count;
    }
    if (count == 0) return;
    warn_of(first,
            objection + (count > 1 ? ", and likewise " + core::grouped(count - 1) + " more" : ""));
  };

  const std::size_t live = basis.field.live_players();
  const auto prizes = core::open_prizes(basis.spot.payouts, live);
  // Whoever goes on to win also takes what was left to play for, and so may the others.
  const std::vector<double> split = prizes_to_split(prizes, live, basis.terms);
  const double lowest =
      least_prize(basis.terms.leave_below.empty() ? basis.spot.payouts : split, live);
  const double highest = std::ranges::max(split);

  warn_of_any([&](double amount) { return amount > highest; },
              fmt::format("more than {} {}",
                          leave > 0 ? "the top prize, which `leave` cuts to" : "the first prize of",
                          money(highest)));
  warn_of_any([&](double amount) { return amount < lowest; },
              "less than the lowest prize of " + money(lowest));

  if (!core::first_rise(split) || rule == DealRule::agreed)
    return;  // then more chips are never worth less
  if (const auto found = paid_less_for_more(stacks, deal.amounts)) {
    const auto [larger, shorter] = *found;
    warn_of(larger, fmt::format("less than the {} of {}, who has fewer chips, because {}",
                                money(deal.amounts[shorter]), party_name(basis.spot, shorter),
                                core::first_rise(prizes) ? "the ladder rises"
                                : split.size() > 1 && split[0] < split[1]
                                    ? "`leave` cuts first prize below second"
                                    : "`leave` cuts a prize below the next"));
  }
}

}  // namespace payjump::analysis
