#include "solver/tree/push_fold_tree.hpp"

#include <algorithm>
#include <payjump/error.hpp>

namespace payjump::solver {

Node push_fold_tree(const Posting& posting) {
  static const MenuRule kRule = push_or_fold;
  return {posting, kRule};
}

Decision decision_at(const TableGame& table, const Betting& betting) {
  Decision decision{table.seat_at(betting.turn())};
  for (std::size_t turn = 0; turn < betting.posting().turns(); ++turn) {
    const Turns in = turn < betting.turn() ? betting.in() : betting.entered();
    if (turn != betting.turn() && is_among(turn, in))
      decision.all_in.push_back(table.seat_at(turn));
  }
  return decision;
}

const Node& node_for(const TableGame& table, Node& root, const Decision& decision) {
  const std::size_t own = table.turn_of(decision.seat);
  const std::string refusal = "there is no such decision: " + nth_seat(decision.seat);
  for (const std::size_t seat : decision.all_in) {
    if (seat == decision.seat) throw InvalidInput(refusal + " acts only once");
    if (table.turn_of(seat) > own) throw InvalidInput(refusal + " acts before " + nth_seat(seat));
  }
  const Turns in = table.turns_of(decision.all_in);
  Node* node = &root;
  while (!node->is_end() && node->turn() < own)
    node = &node->after(is_among(node->turn(), in) ? kEnters : kFolds);
  if (!node->is_end() && node->turn() == own) return *node;
  throw InvalidInput(
      refusal +
      (node->betting().in() == only(own)
           ? " is the big blind, and wins when all have folded; name who is all in before it"
           : " has nothing more to put in there"));
}

}  // namespace payjump::solver
