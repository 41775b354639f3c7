#pragma once

#include <payjump/preflop.hpp>
#include <set>
#include <span>
#include <string_view>

#include "app/lines/words.hpp"
#include "solver/tree/table_game.hpp"

namespace payjump::app {

inline constexpr std::size_t kMostActions = 8;

/// The tree of a table's betting, as the user's sizes, menus and lines shape it. It keeps track of
/// the nodes that they name.
class ShapedTree {
 public:
  /// Its arguments must outlive it. Throws InvalidInput for an illegal menu.
  ShapedTree(const Spot& spot, const solver::TableGame& table, const Sizes& sizes,
             std::span<const GivenMenu> menus, DiagnosticSink sink);

  /// The node after a line in words. A legal action that the sizes do not offer is put on the menu;
  /// a raise takes the place of those that nothing has named. Throws InvalidInput, naming
  /// `setting`.
  solver::Node& walk(std::string_view line, std::string_view setting);

  /// The same for moves that were really made, each in its turn.
  solver::Node& follow(std::span<const Move> line);

  [[nodiscard]] solver::Node& root() { return root_; }
  [[nodiscard]] const Positions& positions() const { return positions_; }

  /// Whether it is named, or on the way to one that is.
  [[nodiscard]] bool is_named(const solver::Node& node) const { return named_.contains(&node); }

 private:
  solver::Node* node_after(const Line& line);
  void give(solver::Node& node, std::vector<Action> menu);
  solver::Node& pass_to(solver::Node& from, const SaidMove& move, std::string_view setting);
  std::size_t place_for(solver::Node& node, const Action& action);
  solver::Node& name(solver::Node& node);

  const solver::TableGame& table_;
  Seats order_;
  Positions positions_;
  DiagnosticSink sink_;
  solver::Turns away_;
  solver::MenuRule rule_;
  solver::Node root_;
  std::set<const solver::Node*> named_;
  std::set<const solver::Node*> given_;
};

}  // namespace payjump::app
