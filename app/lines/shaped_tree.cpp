#include "app/lines/shaped_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <payjump/error.hpp>

#include "app/settings/settings.hpp"
#include "core/numeric/decimal.hpp"
#include "core/wording.hpp"
#include "io/read/values/number_column.hpp"
#include "io/text/scanning.hpp"

namespace payjump::app {
namespace {

using solver::Betting;
using solver::Node;
using Verb = SaidMove::Verb;

/// Throws InvalidInput unless the seat to act may raise to that.
void check_raise(const Betting& betting, double amount) {
  const solver::Posting& posting = betting.posting();
  const double own = posting.stacks[posting.order[betting.turn()]];
  if (amount > own && amount < std::ranges::max(posting.stacks)) {
    throw InvalidInput(fmt::format("a raise to {} is more than the seat's stack of {}",
                                   core::spelled(amount), core::spelled(own)));
  }
  if (betting.is_all_in(amount) || !Betting::exceeds(betting.least_raise(), amount)) return;
  throw InvalidInput(fmt::format("a raise to {} is under the least there, which is to {} chips",
                                 core::spelled(amount),
                                 core::spelled(std::min(betting.least_raise(), betting.all_in()))));
}

/// From "1,200", "2.5bb" or "3x".
double amount_in(std::string_view size, const Betting& betting) {
  if (std::string_view times = size; io::skip_suffix(times, {"x"})) {
    if (const auto number = core::double_in(times)) return *number * betting.to_match();
  }
  return io::chips_in_option("the size", std::string(size), {}, betting.posting().blinds.big);
}

/// The action that a move means at a decision. Throws InvalidInput unless it is legal.
Action action_in(const Node& node, const SaidMove& move) {
  const Betting& betting = node.betting();
  refuse_if(move.verb == Verb::check && !betting.can_check(), "there is a bet to call");
  refuse_if(move.verb == Verb::limp && betting.raises() > 0, "there is a raise to call");
  refuse_if(move.says_all_in && move.verb < Verb::raise &&
                (move.verb != Verb::call || (betting.can_raise() && !betting.faces_all_in())),
            "nobody is all in there");
  if (move.verb == Verb::fold) return kFold;
  if (move.verb < Verb::raise || (move.verb == Verb::all_in && !betting.can_raise())) return kCall;
  refuse_if(!betting.can_raise(), "a call is already all that can be bet");
  if (move.verb == Verb::all_in) return raise_to(betting.all_in());
  if (!move.size.empty()) {
    refuse_if(!io::is_digit(move.size.front()),
              "a size is as 'to 500', 'to 2.5bb' or '3x', and commas part the moves");
    const double amount = amount_in(move.size, betting);
    refuse_if(amount < betting.posting().blinds.big, "a size is in chips, unless it is as '2.5bb'");
    check_raise(betting, amount);
    return raise_to(std::min(amount, betting.all_in()));
  }
  const solver::Menu raises = node.sized_raises();
  refuse_if(raises.empty(), "the menu there has no raise short of all in; say 'all in', or a size");
  refuse_if(raises.size() > 1, "the menu there has several raises; give a size, as 'to 2.5bb'");
  return raises.front();
}

}  // namespace

ShapedTree::ShapedTree(const Spot& spot, const solver::TableGame& table, const Sizes& sizes,
                       std::span<const GivenMenu> menus, DiagnosticSink sink)
    : table_(table),
      order_(table.order()),
      positions_{spot, order_},
      sink_(sink),
      away_(table.turns_of(spot.away)),
      rule_([&sizes, away = away_](const Betting& betting) {
        solver::Menu menu = solver::before_flop(betting, sizes);
        // A room folds a player who is away, even for free.
        if (solver::is_among(betting.turn(), away) && menu.front() != kFold)
          menu.insert(menu.begin(), kFold);
        return menu;
      }),
      root_(table.posting(), rule_) {
  // A menu decides which lines follow it, so the shortest lines go first.
  std::vector<std::size_t> order(menus.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t at) { return menus[at].line.size(); });
  std::size_t passed_over = 0;
  for (const std::size_t at : order) {
    try {
      Node* const node = node_after(menus[at].line);
      if (node != nullptr) give(*node, menus[at].actions);
      passed_over += node == nullptr ? 1 : 0;
    } catch (const InvalidInput& fault) {
      throw InvalidInput(fmt::format("the {} menu of `tree`: {}", core::ordinal(at), fault.what()));
    }
  }
  if (passed_over > 0) {
    sink.note("unused_menus", fmt::format("passed over {} of `tree`, whose lines never come up",
                                          core::counted(passed_over, "menu")));
  }
}

Node* ShapedTree::node_after(const Line& line) {
  Node* node = &root_;
  for (const auto& [seat, action] : line) {
    const std::size_t turn = table_.turn_of(seat);
    const bool acts = node != nullptr && !node->is_end() && node->turn() == turn;
    const auto taken = acts ? node->find(action) : std::nullopt;
    node = taken ? &node->after(*taken) : nullptr;
  }
  return node == nullptr || node->is_end() ? nullptr : node;
}

void ShapedTree::give(Node& node, std::vector<Action> menu) {
  std::ranges::replace(menu, kAllIn, raise_to(node.betting().all_in()));
  refuse_if(!given_.insert(&node).second, "its decision has a menu already");
  refuse_if(menu.empty() || menu.size() > kMostActions,
            fmt::format("it has {}, but must have 1 to {}", core::counted(menu.size(), "action"),
                        kMostActions));
  for (const Action& action : menu) {
    refuse_if(std::ranges::count(menu, action) > 1, "it has an action twice");
    const auto is_alike = [&](const Action& other) {
      return node.betting().are_alike(action, other);
    };
    if (&*std::ranges::find_if(menu, is_alike) != &action) {
      sink_.warn("alike_actions", "two actions that `tree` gives at '" + path_to(node, positions_) +
                                      "' come to the same, so they split one range");
    }
    if (action.kind != Action::Kind::raise) continue;
    refuse_if(!(action.amount > 0), "a raise must be above 0");
    check_raise(node.betting(), action.amount);
  }
  name(node).replace_menu(std::move(menu));
}

Node& ShapedTree::walk(std::string_view line, std::string_view setting) {
  const std::vector<SaidMove> moves = moves_in(line, positions_.spot.names);
  refuse_if(moves.empty(),
            fmt::format("{} is empty; a line is as 'CO raises, BTN all in'", setting));
  Node* node = &root_;
  for (const SaidMove& move : moves) {
    try {
      refuse_if(move.verb == Verb::none && &move != &moves.back(),
                "it needs an action, as 'folds', 'calls', 'raises to 2.5bb' or 'all in'");
      node = &pass_to(*node, move, "the seat");
      if (move.verb == Verb::none) break;
      const Action action = action_in(*node, move);
      refuse_if(
          action.kind == Action::Kind::raise && !node->betting().is_open() && !node->find(action),
          "an all-in of less than a full raise does not reopen the betting");
      node = &name(node->after(place_for(*node, action)));
    } catch (const InvalidInput& fault) {
      throw InvalidInput(
          fmt::format("in {}, {} cannot be: {}", setting, io::cited(move.text), fault.what()));
    }
  }
  return name(*node);
}

Node& ShapedTree::follow(std::span<const Move> line) {
  Node* node = &root_;
  for (const Move& move : line) node = &name(node->after(place_for(*node, move.action)));
  return *node;
}

Node& ShapedTree::pass_to(Node& from, const SaidMove& move, std::string_view setting) {
  std::optional<std::size_t> turn;
  if (!move.seat.empty()) turn = table_.turn_of(positions_.seat_named(move.seat, setting));
  refuse_if(turn && !solver::is_among(*turn, from.betting().in()), "that seat has folded by then");
  Node* node = &from;
  while (!node->is_end() && node->turn() != turn) {
    const bool checks = node->betting().can_check() && !solver::is_among(node->turn(), away_);
    const auto passes = node->find(checks ? kCall : kFold);
    refuse_if(!passes, "a seat before it has no fold on its menu; say what that seat does");
    node = &node->after(*passes);
  }
  refuse_if(turn && node->is_end(), "the betting is over before that seat has another decision");
  return *node;
}

std::size_t ShapedTree::place_for(Node& node, const Action& action) {
  if (const auto offered = node.find(action)) return *offered;
  refuse_if(given_.contains(&node), "the menu that `tree` gives there does not have it");
  const Betting& betting = node.betting();

  // A player's real size stands for all of their raises. If the usual size stayed on the menu too,
  // the solver would split the raising hands between the two.
  if (action.kind == Action::Kind::raise && !betting.is_all_in(action.amount)) {
    for (const Action& other : node.sized_raises()) {
      if (const std::size_t at = *node.find(other); !is_named(node.after(at))) node.withdraw(at);
    }
  }
  refuse_if(node.menu().size() == kMostActions, "the menu there is full");
  const std::size_t place = node.offer(action);
  sink_.note("added_action", fmt::format("'{}' is put on the menu at '{}'", label_of(node, place),
                                         path_to(node, positions_)));
  return place;
}

Node& ShapedTree::name(Node& node) {
  for (const Node* at = &node; at != nullptr && named_.insert(at).second;) at = at->parent();
  return node;
}

}  // namespace payjump::app
