// The commands that price hands at one table, while the rest of the field stands still.
#include <algorithm>
#include <array>

#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"
#include "app/questions/flop.hpp"
#include "app/report/reports.hpp"
#include "app/request/commands.hpp"
#include "app/request/hand_lists.hpp"
#include "io/read/spot_loader.hpp"

namespace payjump::app {
namespace {

struct BubbleHandler final : Handler {
  void declare(Settings& settings) override {
    app::declare(settings, matrix);
    app::declare(settings, call);
  }

  void check(const Request& request) const override {
    const auto parts = std::ranges::count_if(std::array{"hero", "villain", "pot", "call"},
                                             [&](const char* name) { return request.gives(name); });
    app::check(call);
    if (parts == 0) return app::check(matrix);
    refuse_if(parts < 4, "pricing a call needs all of `hero`, `villain`, `pot` and `call`");
    refuse_if(request.gives("seats"),
              "`seats` is for the matrix; a call needs only `hero` and `villain`");
  }

  [[nodiscard]] double pot() const override { return call.pot; }

  void answer(const Request& request, const io::SpotLine& line, Reply& reply) override {
    const Spot& spot = line.spot;
    if (call.future.hands > 0) call.future.observer = matrix.future.observer = reply.observer();
    if (request.gives("call"))
      return report_call(reply, spot, call, price_call(spot, call, reply.said));
    const Bubble bubble = spot_bubble(spot, matrix, reply.said);
    report_bubble(reply, spot, analysis::table_seats(spot, matrix.seats), bubble);
  }

  SpotBubbleOptions matrix;
  CallOptions call;
};

struct MapHandler final : Handler {
  void declare(Settings& settings) override {
    app::declare(settings, contest);
    settings.add("flop", &from_flop,
                 "Take the two players, the pot and the stacks behind from a hand history");
    settings.heading("Listed hands, where the spot's stacks are those before the hand");
    settings.add("outcomes FILE", &lists->outcomes, "Rows of the table's stacks after a hand");
    settings.add("showdowns FILE", &lists->showdowns,
                 "A JSON list of each hand's bets and ranks, to settle pots and knockouts from");
    app::declare(settings, listed);
  }

  void check(const Request& request) const override {
    app::check(contest);
    app::check(listed);
    const bool between = request.gives("between") || from_flop;
    refuse_if(from_flop && request.gives("between"),
              "`flop` takes the two players from the hand, so give no `between`");
    for (const char* name : {"step", "max_error", "chip_unit"})
      refuse_if(!between && request.gives(name), in_message(name) + " needs `between`");
    const int kinds = between + lists->outcomes.has_value() + lists->showdowns.has_value();
    refuse_if(kinds > 1, "give one of `between`, `outcomes` and `showdowns`, not more");
    refuse_if(kinds == 0 && !request.in_lines(),
              "map needs two seats, as in `between='1,2'`, or a file of `outcomes` or `showdowns`");
    refuse_if(!between && has_own_format(request),
              "`format='" + request.format() + "'` needs `between`");
    refuse_if(between && request.gives("seats"),
              "`seats` is for listed hands; `between` picks from all the stacks");
    refuse_if(lists->read_standard_input() && io::readers_of_standard_input(request.reading()) > 0,
              "standard input cannot hold both the spot and the hands");
  }

  [[nodiscard]] double pot() const override { return contest.pot; }

  void answer(const Request& request, const io::SpotLine& line, Reply& reply) override {
    const Spot& spot = line.spot;
    if (listed.future.hands > 0)
      contest.future.observer = listed.future.observer = reply.observer();
    if (from_flop) {
      const FlopSpot flop = flop_of(line);
      std::tie(contest.first, contest.second, contest.pot) =
          std::tie(flop.first, flop.second, flop.pot);
      return report_map(reply, flop.spot, contest, equity_map(flop.spot, contest, reply.said));
    }
    if (request.gives("between") && !line.has_hands())
      return report_map(reply, spot, contest, equity_map(spot, contest, reply.said));
    refuse_if(pot() > 0,
              "a line with outcomes or showdowns has every chip in its stacks, so no `pot`");
    refuse_if(has_own_format(request), "listed hands have no such format");
    analysis::check_bounties_complete(spot);
    listed.seats = analysis::table_seats(spot, listed.seats);
    const PricedHands priced = lists->price(line, listed, request.reading(), reply.said);
    report_hands(reply, spot, listed.seats, priced,
                 line.has_hands() ? line.showdowns.has_value() : lists->showdowns.has_value());
  }

  static bool has_own_format(const Request& request) {
    return std::ranges::count(request.command().own_formats, request.format()) > 0;
  }

  MapOptions contest;
  bool from_flop = false;
  HandsOptions listed;
  std::shared_ptr<HandLists> lists = std::make_shared<HandLists>();
};

}  // namespace

Command bubble_command() {
  return {.about = {"bubble",
                    "A table's bubble factors, or the equity that a call needs",
                    {"payjump bubble --stacks 9000,5000,3000,1000 --payouts 50,30,20",
                     "payjump bubble field.json --seats 1,4,7",
                     "payjump bubble table.json --players-left 151 --average-stack 60000",
                     "payjump bubble spot.json --hero 2 --villain 1 --pot 5500 --call 4500"}},
          .handler = handler_of<BubbleHandler>};
}

Command map_command() {
  return {
      .about = {"map",
                "Equities over every result of a pot, or after listed hands",
                {"payjump map --stacks 1800,2400,6000 --payouts 70,30 --between 1,2 --pot 600",
                 "payjump map spot.json --between 1,2 --pot 600 --units chips --format pio",
                 "payjump map hands.txt --hand 12 --flop --payouts 50,30,20 --players-left 4",
                 "payjump map spot.json --between 1,2 --step 100 --format svg > map.svg",
                 "payjump map table.json --outcomes leaves.csv --format csv",
                 "payjump map table.json --showdowns hands.json --bounties 50 --progressive 0.5",
                 "payjump map --batch"}},
      .handler = handler_of<MapHandler>,
      .reads = Command::Reads::spot_or_hands,
      .own_formats = {"pio", "svg"}};
}

}  // namespace payjump::app
