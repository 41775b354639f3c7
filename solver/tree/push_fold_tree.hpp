#pragma once

#include <payjump/pushfold.hpp>
#include <vector>

#include "solver/tree/node.hpp"
#include "solver/tree/table_game.hpp"

// The tree whose menus are fold and all in, with its nodes as the decisions that users name.

namespace payjump::solver {

/// The places on such a menu.
inline constexpr std::size_t kFolds = 0;
inline constexpr std::size_t kEnters = 1;

/// The posting must outlive it.
Node push_fold_tree(const Posting& posting);

Decision decision_at(const TableGame& table, const Betting& betting);

/// Throws InvalidInput, with the reason, if there is no such decision.
const Node& node_for(const TableGame& table, Node& root, const Decision& decision);

}  // namespace payjump::solver
