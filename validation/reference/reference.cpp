#include "validation/reference/reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <numbers>
#include <numeric>

#include "core/numeric/scaled_sum.hpp"
#include "core/platform/parallel.hpp"
#include "validation/reference/clock_tree.hpp"

namespace payjump::validation {
namespace {

constexpr std::size_t kPanelNodes = 32;

struct Moment {
  double time = 0;
  double weight = 0;
};
using Panel = std::array<Moment, kPanelNodes>;
using Sums = std::vector<core::PreciseSum>;

/// The Gauss-Legendre rule on [0, 1], by Newton's method.
Panel unit_panel() {
  Panel panel;
  for (std::size_t node = 0; node < kPanelNodes; ++node) {
    DoubleDouble x = -std::cos(std::numbers::pi * (node + 0.75) / (kPanelNodes + 0.5));
    DoubleDouble slope = 0;
    for (int step = 0; step < 6; ++step) {
      DoubleDouble lower = 1;
      DoubleDouble value = x;
      for (std::size_t degree = 2; degree <= kPanelNodes; ++degree) {
        const DoubleDouble next = ((2 * degree - 1) * x * value - (degree - 1) * lower) / degree;
        lower = value;
        value = next;
      }
      slope = kPanelNodes * (lower - x * value) / ((1 - x) * (1 + x));
      x = x - value / slope;
    }
    panel[node] = {(1 + x).high / 2, (1 / ((1 - x) * (1 + x) * slope * slope)).high};
  }
  return panel;
}

/// The live players, as a race for the first `places` places.
class Race {
 public:
  Race(const Field& field, std::size_t places) : places_(places) {
    std::map<double, std::size_t> holders;
    const core::ScaledSum chips(field.stacks());
    for (const double stack : field.stacks()) {
      if (stack > 0) ++holders[stack];
    }
    for (const auto& [stack, players] : holders) {
      group_of_[stack] = groups_.size();
      groups_.push_back({chips.share(stack), players});
    }
    // Nobody's equity is under their chip share of first prize, so this keeps it relatively exact.
    negligible_ = 1e-18 * groups_.front().stack / field.live_players();
  }

  [[nodiscard]] std::size_t groups() const { return groups_.size(); }
  [[nodiscard]] std::size_t group_of(double stack) const { return group_of_.at(stack); }
  [[nodiscard]] double rate(std::size_t group) const { return groups_[group].stack; }
  [[nodiscard]] ClockTree at(double time) const { return {groups_, time, places_, negligible_}; }

  /// Hands over the panels of an integral over time, until the places are taken or all have
  /// finished.
  void integrate(const std::function<void(const Panel&)>& add) const {
    static const Panel unit = unit_panel();
    double left = 8;  // In units of the expected wait for the winner.
    Panel panel = unit;
    for (Moment& moment : panel) moment = {left * moment.time, left * moment.weight};
    add(panel);
    while (left * rate(0) < 50 && !at(left).finished()) {
      const double length = panel_length(left);
      for (std::size_t node = 0; node < kPanelNodes; ++node) {
        const double time = left * std::exp(length * unit[node].time);
        panel[node] = {time, time * length * unit[node].weight};
      }
      add(panel);
      left *= std::exp(length);
    }
  }

 private:
  /// In log time, the count has no feature narrower than one over the root of the clocks that are
  /// ringing about now. A panel spans ten such widths, by a generous count of those clocks.
  [[nodiscard]] double panel_length(double left) const {
    const auto fitting = [&](double length) {
      const double right = left * std::exp(length);
      double ringing = 25;
      for (const StackGroup& group : groups_) {
        const double stack = group.stack;
        ringing += group.players * std::min(-std::expm1(-stack * right),  //
                                            16 * std::exp(-stack * left / 2));
      }
      return 10 / std::sqrt(ringing);
    };
    return fitting(fitting(0));
  }

  std::size_t places_;
  std::vector<StackGroup> groups_;
  std::map<double, std::size_t> group_of_;
  double negligible_ = 0;
};

/// Busted players who tie, by the first of the places that they share.
std::map<std::size_t, std::vector<std::size_t>> busts_of(const Field& field) {
  std::map<double, std::vector<std::size_t>, std::greater<>> ties;
  for (std::size_t player = 0; player < field.players(); ++player) {
    if (field.stacks()[player] > 0) continue;
    ties[field.stacks_before().empty() ? 0 : field.stacks_before()[player]].push_back(player);
  }
  std::map<std::size_t, std::vector<std::size_t>> busts;
  std::size_t first = field.live_players();
  for (const auto& [before, tied] : ties) {
    busts[first] = tied;
    first += tied.size();
  }
  return busts;
}

/// Each ladder's equity for one player of each group.
std::vector<Sums> group_equities(const Race& race, std::span<const Payouts> ladders,
                                 unsigned threads) {
  std::vector<Sums> sums(ladders.size(), Sums(race.groups()));
  race.integrate([&](const Panel& panel) {
    std::array<std::vector<Precise>, kPanelNodes> prizes;
    core::for_each_task(kPanelNodes, threads, [&](std::size_t node) {
      const ClockTree clocks = race.at(panel[node].time);
      for (const Payouts& ladder : ladders) {
        prizes[node].push_back(clocks.next_prizes(ladder.prizes()));
      }
    });
    for (std::size_t node = 0; node < kPanelNodes; ++node) {
      for (std::size_t ladder = 0; ladder < ladders.size(); ++ladder) {
        for (std::size_t group = 0; group < race.groups(); ++group) {
          sums[ladder][group] +=
              panel[node].weight * race.rate(group) * prizes[node][ladder][group];
        }
      }
    }
  });
  return sums;
}

}  // namespace

std::vector<Precise> reference_equities(const Field& field, std::span<const Payouts> ladders,
                                        unsigned threads) {
  std::size_t paid = 0;
  for (const Payouts& ladder : ladders) paid = std::max(paid, ladder.prizes().size());
  const Race race(field, std::min(paid, field.live_players()));
  const std::vector<Sums> by_group =
      group_equities(race, ladders, race.groups() < 64 ? core::kOneThread : threads);

  std::vector<Precise> result(ladders.size(), Precise(field.players()));
  for (std::size_t ladder = 0; ladder < ladders.size(); ++ladder) {
    for (std::size_t player = 0; player < field.players(); ++player) {
      const double stack = field.stacks()[player];
      if (stack > 0) result[ladder][player] = by_group[ladder][race.group_of(stack)].value();
    }
    for (const auto& [first, tied] : busts_of(field)) {
      core::ScaledSum prizes;
      for (std::size_t place = first; place < first + tied.size(); ++place)
        prizes.add(ladders[ladder].prize(place), 1);
      for (const std::size_t player : tied) result[ladder][player] = prizes.divided_by(tied.size());
    }
  }
  return result;
}

Precise reference_equities(const Field& field, const Payouts& payouts, unsigned threads) {
  return reference_equities(field, {&payouts, 1}, threads).front();
}

Precise reference_places(const Field& field, std::size_t top) {
  top = std::min(top, field.players());
  const Race race(field, std::min(top, field.live_players()));
  Sums by_group(race.groups() * top);
  race.integrate([&](const Panel& panel) {
    for (const Moment& moment : panel) {
      const std::vector<CountWindow> next = race.at(moment.time).next_places();
      for (std::size_t group = 0; group < race.groups(); ++group) {
        std::size_t cell = group * top + next[group].first;
        for (const DoubleDouble chance : next[group].values) {
          by_group[cell++] += moment.weight * race.rate(group) * chance.high;
        }
      }
    }
  });

  Precise result(field.players() * top);
  for (std::size_t player = 0; player < field.players(); ++player) {
    const double stack = field.stacks()[player];
    if (stack == 0) continue;
    for (std::size_t place = 0; place < top; ++place)
      result[player * top + place] = by_group[race.group_of(stack) * top + place].value();
  }
  for (const auto& [first, tied] : busts_of(field)) {
    for (std::size_t place = first; place < std::min(top, first + tied.size()); ++place) {
      for (const std::size_t player : tied) result[player * top + place] = 1.0 / tied.size();
    }
  }
  return result;
}

double countdown_equity(std::span<const double> stacks, std::size_t player) {
  // One for taking part, and one for each player outlasted; the sum counts half for oneself.
  core::PreciseSum equity;
  equity += 0.5;
  for (const double stack : stacks) equity += 1 / (1 + stack / stacks[player]);
  return equity.value();
}

std::vector<std::size_t> spread_of_players(std::span<const double> stacks, std::size_t count) {
  std::vector<std::size_t> ranked(stacks.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  if (ranked.size() <= count) return ranked;
  std::ranges::sort(ranked, {}, [&](std::size_t player) { return stacks[player]; });
  std::vector<std::size_t> players(count);
  for (std::size_t index = 0; index < count; ++index) {
    players[index] = ranked[index * (ranked.size() - 1) / std::max<std::size_t>(1, count - 1)];
  }
  return players;
}

std::vector<double> picked(std::span<const double> values, std::span<const std::size_t> players) {
  std::vector<double> result;
  result.reserve(players.size());
  for (const std::size_t player : players) result.push_back(values[player]);
  return result;
}

}  // namespace payjump::validation
