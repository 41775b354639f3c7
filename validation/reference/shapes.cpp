#include "validation/reference/shapes.hpp"

#include <payjump/error.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "core/numeric/double_double.hpp"

namespace payjump::validation {
namespace {

/// The `index`th draw of SplitMix64, in the open unit interval.
double split_mix_uniform(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t z = seed + (index + 1) * 0x9E3779B97F4A7C15;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return (static_cast<double>((z ^ z >> 31) >> 12) + 0.5) * 0x1p-52;
}

/// Newton's method on the logarithm of the lower tail, which is concave.
double normal_deviate(double chance) {
  const double tail = std::min(chance, 1 - chance);
  double x = -std::sqrt(-2 * std::log(2 * tail));
  for (int step = 0; step < 6; ++step) {
    const double below = std::erfc(-x / std::numbers::sqrt2) / 2;
    x -= std::log(below / tail) * below * std::sqrt(2 * std::numbers::pi) * std::exp(x * x / 2);
  }
  return chance < 0.5 ? x : -x;
}

double shaped_stack(std::string_view shape, std::size_t player, std::size_t players, double u) {
  const bool middle = player == players / 2;
  if (shape == "typical") return 50'000 * std::exp(0.8 * normal_deviate(u));
  if (shape == "linear") return player + 1;
  if (shape == "wide") return std::exp(24 * u);
  if (shape == "two-camps") return (1 + u) * (player % 3 == 0 ? 1e7 : 1e3);
  if (shape == "one-giant") return middle ? 1e12 : 1e3 + 1e5 * u;
  if (shape == "one-chip") return middle ? 1 : 5e7 * (1 + u);
  if (shape == "near-equal") return 65'500 + 70 * u;
  if (shape == "first-hour") return u < 0.9 ? 30'000 : 600'000 * (u - 0.9);
  throw InvalidInput("there is no shape of field called '" + std::string(shape) + "'");
}

/// Only a true half cent is a tie, and not a product that rounds to one.
double to_cents(double amount) {
  const auto [cents, lost] = core::DoubleDouble(amount) * 100;
  const bool seems_a_tie = cents - std::floor(cents) == 0.5 && lost != 0;
  return std::nearbyint(seems_a_tie ? cents + std::copysign(0.5, lost) : cents) / 100;
}

/// Nine single places, then ever wider tiers.
std::vector<double> tiered_prizes(std::size_t places) {
  std::vector<double> prizes;
  while (prizes.size() < places) {
    const std::size_t first = prizes.size();
    const std::size_t last =
        std::min(places, first + (first < 9 ? 1 : std::max<std::size_t>(3, first / 4)));
    prizes.resize(last, to_cents(1e6 / std::pow((first + last + 1) / 2.0, 0.85)));
  }
  return prizes;
}

double untiered_prize(std::string_view shape, std::size_t place, std::size_t places) {
  if (shape == "linear") return places - place;
  if (shape == "satellite") return 1000;
  if (shape == "steep") return to_cents(1e9 / (place + 1));
  throw InvalidInput("there is no shape of ladder called '" + std::string(shape) + "'");
}

}  // namespace

std::vector<double> shaped_stacks(std::string_view shape, std::size_t players, std::uint64_t seed) {
  std::vector<double> stacks(players);
  for (std::size_t player = 0; player < players; ++player) {
    const double stack = shaped_stack(shape, player, players, split_mix_uniform(seed, player));
    stacks[player] = std::max(1.0, std::nearbyint(stack));
  }
  return stacks;
}

std::vector<double> shaped_prizes(std::string_view shape, std::size_t places) {
  if (shape == "tiered") return tiered_prizes(places);
  std::vector<double> prizes(places);
  for (std::size_t place = 0; place < places; ++place) {
    prizes[place] = untiered_prize(shape, place, places);
  }
  return prizes;
}

}  // namespace payjump::validation
