#pragma once

#include <functional>
#include <map>
#include <vector>

#include "cards/buckets.hpp"
#include "cards/range.hpp"
#include "solver/learn/matchups.hpp"
#include "solver/tree/node.hpp"
#include "solver/tree/stakes.hpp"

namespace payjump::solver {

/// Where only a focus is solved, each action on the way there is taken by at least this part of its
/// seat's hands. A real player took it, and the few hands that an equilibrium may have there would
/// change with every seed.
inline constexpr float kTrembleOnTheWay = 0.02F;

/// What the solver is asked: a tree, and what its ends are worth.
struct Game {
  Node& root;
  Stakes stakes;

  /// Decisions that are played as given: a range for each action.
  std::map<const Node*, std::vector<cards::HandRange>> fixed = {};

  /// Seats that always fold where they can, unless their play is fixed otherwise.
  Turns away = 0;

  /// Whether a decision is solved however rare it is. Those on the way to it must be too.
  std::function<bool(const Node&)> is_kept = [](const Node&) { return true; };

  /// A decision or an end that is solved as closely as if every hand came to it.
  const Node* focus = nullptr;

  const Matchups* matchups = &Matchups::holdem();

  /// With none, every flop is checked down.
  const cards::BucketChain* chain = &cards::BucketChain::shared();
};

}  // namespace payjump::solver
