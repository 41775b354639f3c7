#include "approx/condense/condensed_field.hpp"

#include <algorithm>
#include <numeric>

#include "approx/condense/passes.hpp"
#include "core/platform/parallel.hpp"

namespace payjump::approx {

CondensedField::CondensedField(const core::LiveStacks& stacks, std::size_t paid,
                               const ErrorBudget& budget, unsigned threads)
    : field_(stacks),
      threads_(threads),
      census_(stacks, threads),
      stop_(approx::stop_time(census_, paid, budget.stop())),
      panels_(plan_panels(census_, stop_, budget.interpolation())),
      panel_by_bin_(census_.bins()),
      main_(std::ranges::find_if(panels_,
                                 [&](const Panel& panel) {
                                   return panel.crowded() && 2 * panel.players > stacks.size();
                                 }) -
            panels_.begin()),
      outsiders_(Chunk::count_for(stacks.size())),
      stacks_(panels_.back().first_representative + panels_.back().representatives()),
      weights_(stacks_.size(), 1) {
  for (std::size_t index = 0; index < panels_.size(); ++index) {
    std::fill(&panel_by_bin_[census_.bin_of(panels_[index].low)],
              panel_by_bin_.data() + census_.bin_of(panels_[index].high), index);
  }
  const std::vector<Series> moments = measure_panels();
  for (std::size_t index = 0; index < panels_.size(); ++index) {
    if (panels_[index].crowded()) {
      represent_crowd(panels_[index], moments[index]);
    } else {
      represent_lone_players(index);
    }
  }
  chips_ = std::inner_product(stacks_.begin(), stacks_.end(), weights_.begin(), 0.0);
}

/// A counting sort.
CondensedField::Outsiders CondensedField::sort_by_panel(
    std::size_t index, std::span<const std::uint16_t> players) const {
  Outsiders sorted{std::vector<std::uint16_t>(players.size()),
                   std::vector<std::uint32_t>(panels_.size() + 2)};
  if (players.empty()) return sorted;
  for (std::size_t bin = 0; bin < census_.bins(); ++bin)
    sorted.starts[panel_by_bin_[bin] + 2] += census_.players_in(bin, index);
  if (main_ < panels_.size()) sorted.starts[main_ + 2] = 0;
  std::partial_sum(sorted.starts.begin(), sorted.starts.end(), sorted.starts.begin());
  const Chunk chunk(field_.size(), index);
  for (const std::size_t player : players)
    sorted.players[sorted.starts[panel_of(field_[chunk.first + player]) + 1]++] = player;
  return sorted;
}

std::vector<double> CondensedField::gather(Chunk chunk,
                                           std::span<const std::uint16_t> players) const {
  std::vector<double> stacks(players.size());
  std::ranges::transform(players, stacks.begin(),
                         [&](std::size_t player) { return field_.unscaled[chunk.first + player]; });
  return stacks;
}

std::vector<CondensedField::Series> CondensedField::measure_chunk(std::size_t index) {
  const Chunk chunk(players(), index);
  std::vector<Series> moments(panels_.size());
  std::vector<std::uint16_t> outside;
  if (main_ < panels_.size()) {
    moments[main_] = panel_moments(field_.unscaled.subspan(chunk.first, chunk.size), field_.scale,
                                   panels_[main_], outside);
  } else {
    outside.resize(chunk.size);
    std::iota(outside.begin(), outside.end(), 0);
  }
  outsiders_[index] = sort_by_panel(index, outside);
  for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
    if (panel == main_ || !panels_[panel].crowded()) continue;
    std::vector<std::uint16_t> none;
    moments[panel] = panel_moments(gather(chunk, outsiders_[index].in(panel)), field_.scale,
                                   panels_[panel], none);
  }
  return moments;
}

std::vector<CondensedField::Series> CondensedField::measure_panels() {
  std::vector<std::vector<Series>> parts(outsiders_.size());
  core::for_each_task(parts.size(), threads_,
                      [&](std::size_t index) { parts[index] = measure_chunk(index); });
  // Pairwise summation.
  for (std::size_t step = 1; step < parts.size(); step *= 2) {
    for (std::size_t index = 0; index + step < parts.size(); index += 2 * step) {
      for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
        Series& sum = parts[index][panel];
        std::ranges::transform(sum, parts[index + step][panel], sum.begin(), std::plus());
      }
    }
  }
  return std::move(parts.front());
}

/// The nodes interpolate a function's slope from `low`, and not the function itself. So a million
/// tiny stacks bring only the error that their chips do.
void CondensedField::represent_crowd(const Panel& panel, const Series& moments) {
  const core::ChebyshevNodes& nodes = core::ChebyshevNodes::of(panel.nodes);
  const Series chips = nodes.weights_for(moments);
  const std::size_t first = panel.first_representative;
  stacks_[first] = panel.low;
  weights_[first] = static_cast<double>(panel.players);
  for (std::size_t node = 0; node < panel.nodes; ++node) {
    const double above = (panel.high - panel.low) * (nodes[node] + 1) / 2;
    stacks_[first + 1 + node] = panel.low + above;
    weights_[first + 1 + node] = chips[node] / above;
    weights_[first] -= weights_[first + 1 + node];
  }
}

void CondensedField::represent_lone_players(std::size_t panel) {
  const std::size_t first = lone_players_.size();
  for (std::size_t index = 0; index < outsiders_.size(); ++index) {
    const Chunk chunk(players(), index);
    for (const std::size_t player : outsiders_[index].in(panel))
      lone_players_.push_back({chunk.first + player, 0});
  }
  const auto members = std::span(lone_players_).subspan(first);
  std::ranges::sort(members, {}, [&](const Lone& lone) { return field_[lone.player]; });
  std::size_t representative = panels_[panel].first_representative;
  for (Lone& lone : members) {
    stacks_[representative] = field_[lone.player];
    lone.representative = representative++;
  }
}

void CondensedField::expand(std::span<const double> per_chip, const core::Ladder::ToMoney& to_money,
                            std::span<double> equities) const {
  std::vector<Series> polynomials;
  polynomials.reserve(panels_.size());
  for (const Panel& panel : panels_) {
    const auto values = per_chip.subspan(panel.first_representative + 1, panel.nodes);
    polynomials.push_back(panel.crowded() ? core::ChebyshevNodes::powers_through(values)
                                          : Series());
  }
  core::for_each_task(outsiders_.size(), threads_, [&](std::size_t index) {
    const Chunk chunk(players(), index);
    if (main_ < panels_.size()) {
      panel_equities(field_.unscaled.subspan(chunk.first, chunk.size), field_.scale, panels_[main_],
                     polynomials[main_], to_money, &equities[chunk.first]);
    }
    for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
      if (panel == main_ || !panels_[panel].crowded()) continue;
      const auto members = outsiders_[index].in(panel);
      std::vector<double> values = gather(chunk, members);
      panel_equities(values, field_.scale, panels_[panel], polynomials[panel], to_money,
                     values.data());
      for (std::size_t at = 0; at < members.size(); ++at)
        equities[chunk.first + members[at]] = values[at];
    }
  });
  for (const Lone& lone : lone_players_)
    equities[lone.player] = to_money(field_[lone.player] * per_chip[lone.representative]);
}

Blend CondensedField::blend_of(std::size_t player) const {
  const double stack = field_[player];
  const Panel& panel = panels_[panel_of(stack)];
  if (!panel.crowded())
    return {std::ranges::find(lone_players_, player, &Lone::player)->representative, {stack}};
  Series shares{};
  core::ChebyshevNodes::of(panel.nodes).shares(panel.across(stack), shares);
  Blend blend{panel.first_representative + 1, {}};
  for (std::size_t node = 0; node < panel.nodes; ++node)
    blend.chips.push_back(stack * shares[node]);
  return blend;
}

Blend CondensedField::blend_of_everyone() const {
  Blend blend{0, stacks_};
  std::ranges::transform(stacks_, weights_, blend.chips.begin(), std::multiplies());
  return blend;
}

void CondensedField::expand_rows(std::span<const double> per_chip, std::size_t width,
                                 std::span<double> chances) const {
  const auto write_row = [&](std::size_t player, std::size_t first,
                             std::span<const double> shares) {
    const auto row = chances.subspan(player * width, width);
    std::fill(row.begin(), row.end(), 0.0);
    for (std::size_t node = 0; node < shares.size(); ++node) {
      const double chips = field_[player] * shares[node];
      const double* values = &per_chip[(first + node) * width];
      for (std::size_t column = 0; column < width; ++column) row[column] += chips * values[column];
    }
    for (double& chance : row) chance = std::clamp(chance, 0.0, 1.0);
  };

  const std::size_t rows_per_task = core::pieces(Chunk::kMostPlayers, width + 16);
  core::for_each_task(core::pieces(players(), rows_per_task), threads_, [&](std::size_t task) {
    Series shares{};
    const std::size_t end = std::min(players(), (task + 1) * rows_per_task);
    for (std::size_t player = task * rows_per_task; player < end; ++player) {
      const Panel& panel = panels_[panel_of(field_[player])];
      if (!panel.crowded()) continue;
      core::ChebyshevNodes::of(panel.nodes).shares(panel.across(field_[player]), shares);
      write_row(player, panel.first_representative + 1, std::span(shares).first(panel.nodes));
    }
  });
  for (const Lone& lone : lone_players_)
    write_row(lone.player, lone.representative, std::array{1.0});
}

}  // namespace payjump::approx
