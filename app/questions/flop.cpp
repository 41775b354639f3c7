#include "app/questions/flop.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/numeric/decimal.hpp"
#include "io/read/spot_loader.hpp"
#include "solver/tree/table_game.hpp"

namespace payjump {

FlopSpot app::flop_of(const io::Reading& reading) {
  if (reading.hands.empty() || reading.hands.front().table.stacks != reading.spot.stacks)
    throw InvalidInput(
        "`flop` takes its players and its pot from a hand history, and this is none");
  const io::Hand& hand = reading.hands.front();
  const auto refuse = [&](std::string_view why) {
    throw InvalidInput(Diagnostic::refusal(
        "no_flop",
        fmt::format("in hand {}, {}; choose another with `hand`", hand.position + 1, why),
        {{"hand"}}));
  };
  // The pot is the same in any game.
  Spot dealt = hand.table;
  dealt.other_game = false;
  const solver::TableGame table(dealt, {});
  const solver::Posting& posting = table.posting();

  FlopSpot flop{.spot = reading.spot, .pot = posting.dead};
  flop.spot.before_posting = false;
  Seats players;
  std::vector<double> bets;
  for (std::size_t step = 0; step < posting.turns(); ++step) {
    const std::size_t turn = (posting.first_after_flop + step) % posting.turns();
    const std::size_t seat = table.seat_at(turn);
    double bet = posting.posted[turn];
    // Some rooms write no fold for a player who sits out.
    bool is_in = bet == posting.live[turn] || turn + 1 == posting.turns();
    for (const io::Hand::Action& action : hand.actions) {
      if (action.seat != seat) continue;
      bet = std::clamp(posting.blinds.ante + action.bet, bet, posting.live[turn]);
      is_in = action.move != io::Move::fold;
    }
    flop.pot += bet;
    flop.spot.stacks[seat] = core::without_noise(posting.live[turn] - bet, posting.live[turn]);
    if (is_in) players.push_back(seat);
    if (is_in) bets.push_back(bet);
  }
  if (players.size() < 2) refuse("nobody saw a flop");
  if (players.size() > 2)
    refuse(fmt::format("{} players saw the flop, and a map is for two", players.size()));
  if (flop.spot.stacks[players[0]] == 0 || flop.spot.stacks[players[1]] == 0)
    refuse("a player was all in before the flop");
  if (solver::Betting::exceeds(std::ranges::max(bets), std::ranges::min(bets)))
    refuse("the betting before the flop is not finished");
  flop.first = players[0];
  flop.second = players[1];
  flop.pot = core::without_noise(flop.pot);
  return flop;
}

FlopSpot read_flop(const ReadOptions& options, DiagnosticSink sink) {
  return app::flop_of(io::load_spot(options, sink));
}

}  // namespace payjump
