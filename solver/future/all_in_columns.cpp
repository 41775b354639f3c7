#include "solver/future/all_in_columns.hpp"

#include "cards/all_ins.hpp"
#include "cards/range.hpp"

namespace payjump::solver {

const AllInColumns& AllInColumns::shared() {
  static const AllInColumns columns;
  return columns;
}

AllInColumns::AllInColumns() : dealt(), of_hand(), any_two(), opening(), calling() {
  using cards::kHands;
  for (std::size_t hand = 0; hand < kHands; ++hand) {
    dealt[hand] = cards::combos_of(hand) / double{cards::kCombos};
    const double all_deals = cards::combos_of(hand) * 1225.0 * cards::AllIns::kBoards;
    for (std::size_t rival = 0; rival < kHands; ++rival) {
      const cards::AllIns deals = cards::all_ins(hand, rival);
      of_hand[rival].meets[hand] = deals.deals() / all_deals;
      of_hand[rival].wins[hand] = (deals.wins + deals.ties / 2.0) / all_deals;
      of_hand[rival].ties[hand] = deals.ties / all_deals;
    }
  }
  for (const auto& [start, share] : {std::pair{&any_two, 1.0}, {&opening, 0.35}, {&calling, 0.1}}) {
    const cards::HandRange range = cards::best_hands(share);
    for (std::size_t rival = 0; rival < kHands; ++rival) {
      start->play[rival] = range[rival];
      for (const auto part : {&Opposition::meets, &Opposition::wins, &Opposition::ties}) {
        for (std::size_t hand = 0; hand < kHands; ++hand)
          (start->opposition.*part)[hand] += start->play[rival] * (of_hand[rival].*part)[hand];
      }
    }
  }
}

}  // namespace payjump::solver
