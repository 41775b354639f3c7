// After Musco, Sviridenko and Thaler (2017): an ideal curve, and then tiers with round prizes.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <payjump/error.hpp>
#include <payjump/event.hpp>

#include "core/limits.hpp"
#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"

namespace payjump {
namespace {

// The World Series' Main Event pays 15% of its field, from 1.6 entries. A table of nine that pays
// 50, 30 and 20% starts at 1.8, and PokerStars' 90 players at 2.2.
constexpr double kShareOfFieldPaid = 0.15;
constexpr double kEntriesInMinCash = 1.8;

/// Prizes fall as this power of the place, unless a first prize sets it. Where that would make it
/// flatter than the second, the last prize rises instead.
constexpr double kUsualPower = 1;
constexpr double kFlattestPower = 0.3;

/// With more units than this, a double could not count them.
constexpr double kMostUnitsInPool = 1e14;

/// All amounts are in units.
struct Terms {
  std::size_t paid = 0;
  double pool = 0;
  double least = 0;
  std::optional<double> first;
  double unit = 0;  ///< In money.
};

[[noreturn]] void refuse_setting(const std::string& setting, double value, const std::string& why) {
  throw InvalidInput(fmt::format("`{}` is {}, but {}", setting, core::spelled(value), why),
                     {{setting}});
}

/// The nearest multiple of the largest round amount, such as 25, 50 or 100, that is at most `step`.
double in_round_amount(double amount, double step, double unit) {
  const double decade = core::power_of_ten_below(std::max(step, 1.0) * unit);
  for (const double digit : {5.0, 2.5, 1.0}) {
    const double units = core::without_noise(digit * decade / unit);
    if (units <= step && units == std::floor(units)) return units * std::round(amount / units);
  }
  return std::round(amount);
}

Terms terms_of(const LadderOptions& options) {
  const auto [entrants, pool, given_paid, min_cash, first, given_unit] = options;
  if (entrants < 2 || entrants > core::kMaxPlayers)
    refuse_setting("entrants", entrants,
                   "it must be from 2 to " + core::grouped(core::kMaxPlayers));
  for (const auto& [name, amount] : {std::pair{"prize_pool", std::optional(pool)},
                                     {"min_cash", min_cash},
                                     {"first", first},
                                     {"unit", given_unit}}) {
    if (amount && !(*amount > 0 && std::isfinite(*amount)))
      refuse_setting(name, *amount, "it must be above 0");
  }
  // The root gives what sit-and-gos pay: 2 of 6, 3 of 9, 4 of 18 and 5 of 27.
  const std::size_t paid = given_paid.value_or(
      std::max(std::floor(std::sqrt(entrants)), std::round(kShareOfFieldPaid * entrants)));
  if (paid < 1 || paid > entrants)
    refuse_setting("paid", paid, "it must be from 1 to the " + core::counted(entrants, "entrant"));

  const auto is_whole = [](double amount) { return amount == std::floor(amount); };
  const bool in_whole_money =
      pool / entrants >= 5 && is_whole(min_cash.value_or(0)) && is_whole(first.value_or(0));
  const double unit = given_unit.value_or(in_whole_money ? 1 : 0.01);
  const auto units = [&](double amount) { return core::without_noise(amount / unit); };
  if (units(pool) > kMostUnitsInPool)
    refuse_setting("unit", unit, "that is too small to count the pool in");
  if (units(pool) < paid)
    refuse_setting("unit", unit,
                   "the pool has not one of those for each of " + core::counted(paid, "place"));
  Terms terms{paid, std::floor(units(pool)), 0, std::nullopt, unit};

  double rest = terms.pool / paid;  // the most that the last place can have
  if (first) {
    terms.first = paid == 1 && *first == pool ? terms.pool : units(*first);
    if (!is_whole(*terms.first))
      refuse_setting("first", *first, "that is no multiple of the `unit`, " + core::spelled(unit));
    if (*first * paid < pool)
      refuse_setting("first", *first,
                     core::counted(paid, "place") + " of at most that cannot pay out the pool");
    rest = paid == 1 ? rest : (terms.pool - *terms.first) / (paid - 1);
    if (*first > pool || rest < 1)
      refuse_setting("first", *first, "that leaves too little of the pool");
  }
  const double usual = std::min(kEntriesInMinCash * terms.pool / entrants, 0.75 * rest);
  terms.least = min_cash
                    ? std::ceil(units(*min_cash))
                    : std::clamp(in_round_amount(usual, usual / 8, unit), 1.0, std::floor(rest));
  if (terms.least > rest) {
    refuse_setting(
        "min_cash", min_cash.value_or(0),
        fmt::format("{} at that{} come to more than the pool of {}", core::counted(paid, "place"),
                    first ? ", with `first`," : "", core::spelled(pool)));
  }
  return terms;
}

/// Each place's part of the way from the last prize to the first. It is a power of the place, which
/// tapers near the end so that the last place has none.
std::vector<double> heights_at(double power, std::size_t paid) {
  std::vector<double> heights(paid, 1);
  for (std::size_t place = 1; place < paid; ++place) {
    const double square = std::pow(place / (paid - 1.0), 2);
    heights[place] = std::pow(place + 1.0, -power) * (1 - square * square);
  }
  return heights;
}

double sum_of(std::span<const double> amounts) {
  return std::reduce(amounts.begin(), amounts.end());
}

/// The prizes before any is rounded.
std::vector<double> ideal_prizes(const Terms& terms) {
  const double above_least = terms.pool - terms.paid * terms.least;
  double power = kUsualPower;
  if (terms.first) {
    power = kFlattestPower;
    for (int bit = 4; bit > -20; --bit) {  // a bisection
      const double step = std::ldexp(1, bit);
      if (sum_of(heights_at(power + step, terms.paid)) * (*terms.first - terms.least) > above_least)
        power += step;
    }
  }
  std::vector<double> prizes = heights_at(power, terms.paid);
  const double heights = sum_of(prizes);
  const double first = terms.first.value_or(terms.least + above_least / heights);
  const double last =
      power > kFlattestPower
          ? terms.least
          : std::max(terms.least, (terms.pool - first * heights) / (terms.paid - heights));
  for (double& prize : prizes) prize = last + (first - last) * prize;
  return prizes;
}

/// The first place of each tier, and then the end of the last. A tier is about `growth` times as
/// wide as its place, in threes or in tables of nine where that is near.
std::vector<std::size_t> tier_starts(std::size_t paid, std::size_t singles, double growth) {
  std::vector<std::size_t> starts{0};
  for (std::size_t width = 1; starts.back() < paid;) {
    const std::size_t place = starts.back();
    const auto wanted = static_cast<std::size_t>(std::min<double>(growth * (place + 1), paid));
    if (place >= singles)
      width = std::max(width, wanted - wanted % (wanted >= 9 ? 9 : wanted >= 3 ? 3 : 1));
    starts.push_back(paid - place < 2 * width ? paid : place + width);
  }
  return starts;
}

/// Rounds the tiers from the last up. What rounding one saves or costs is shared among those above
/// it, and the highest place that is free takes the rest.
std::vector<double> rounded(const Terms& terms, std::span<const double> ideal,
                            std::span<const std::size_t> starts) {
  const std::size_t free = terms.first ? 1 : 0;
  std::vector<double> prizes(terms.paid, terms.first.value_or(0));
  double left = terms.pool - terms.first.value_or(0);
  double below = 0;
  for (std::size_t tier = starts.size() - 2; tier > free; --tier) {
    const std::size_t end = starts[tier + 1];
    const std::size_t width = end - starts[tier];
    const double mean = sum_of(ideal.subspan(starts[tier], width)) / width * left /
                        sum_of(ideal.subspan(free, end - free));
    const double prize =
        below > 0 ? in_round_amount(mean, std::min(mean / 20, (mean - below) / 2), terms.unit)
        : ideal.back() > terms.least ? std::max(std::floor(mean), terms.least)
                                     : terms.least;
    std::fill_n(prizes.begin() + starts[tier], width, below = prize);
    left -= prize * width;
  }
  prizes[free] = left;
  return prizes;
}

bool is_sound(std::span<const double> prizes, double least) {
  std::ptrdiff_t width = 0;
  for (auto tier = prizes.begin(); tier != prizes.end(); tier += width) {
    const auto next =
        std::find_if(tier, prizes.end(), [&](double prize) { return prize != *tier; });
    if (next - tier < width || (next != prizes.end() && *next > *tier)) return false;
    width = next - tier;
  }
  return prizes.back() >= least;
}

}  // namespace

std::vector<double> payout_ladder(const LadderOptions& options) {
  constexpr double kUsualGrowth = 0.22;
  const Terms terms = terms_of(options);
  if (terms.paid == 1) return {options.prize_pool};
  const std::vector<double> ideal = ideal_prizes(terms);
  const std::size_t free = terms.first ? 1 : 0;

  // Where the unit is too coarse to tell neighbours apart, the tiers grow faster.
  const auto growth_at = [](int attempt) { return kUsualGrowth * std::pow(1.2, attempt); };
  for (int attempt = 0; growth_at(attempt) < 2.0 * terms.paid; ++attempt) {
    const double growth = growth_at(attempt);
    std::vector<double> prizes = rounded(terms, ideal, tier_starts(terms.paid, free + 1, growth));
    prizes[free] += core::without_noise(options.prize_pool / terms.unit) - terms.pool;
    if (!is_sound(prizes, terms.least)) continue;
    for (double& prize : prizes)
      prize = core::without_noise(prize * terms.unit, options.prize_pool);
    return prizes;
  }
  refuse_setting(
      "first", options.first.value_or(0),
      "no tiers in multiples of the `unit` fit under it; raise it, or give a smaller unit");
}

}  // namespace payjump
