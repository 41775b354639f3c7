// The commands about a whole field.
#include "app/report/reports.hpp"
#include "app/request/commands.hpp"
#include "io/read/spot_loader.hpp"

namespace payjump::app {
namespace {

struct EquityHandler final : HandlerOf<EquityOptions> {
  void answer(const Request& /*request*/, const io::SpotLine& line, Reply& reply) override {
    if (options.future.hands > 0) options.future.observer = reply.observer();
    if (options.method.sampled) options.method.sampling.observer = reply.observer();
    const auto result =
        supported_equities(line.spot, options, reply.said, reply.front_end.supporter());
    if (result) report_equities(reply, line.spot, *result);
  }
};

struct PlacesHandler final : HandlerOf<PlacesOptions> {
  void answer(const Request& /*request*/, const io::SpotLine& line, Reply& reply) override {
    constexpr std::size_t kPlacesOnScreen = 10;
    if (!options.top && reply.format == "table") options.top = kPlacesOnScreen;
    if (options.method.sampled) options.method.sampling.observer = reply.observer();
    const auto result =
        supported_places(line.spot, options, reply.said, reply.front_end.supporter());
    if (result) report_places(reply, line.spot, options.seats, *result);
  }
};

struct DealHandler final : HandlerOf<DealOptions> {
  void answer(const Request& /*request*/, const io::SpotLine& line, Reply& reply) override {
    std::vector<RuledDeal> deals{
        {DealRule::icm}, {DealRule::chip}, {DealRule::saver}, {DealRule::even}};
    if (!line.spot.skill.empty()) deals.push_back({DealRule::skill});
    if (!options.agreed.empty()) deals.push_back({DealRule::agreed});
    if (options.future.hands > 0) {
      deals.push_back({DealRule::future});
      options.future.observer = reply.observer();
    }
    for (auto& [rule, deal, objections] : deals) {
      DealOptions by_rule = options;
      by_rule.rule = rule;
      if (rule != DealRule::future) by_rule.future.hands = 0;
      deal = spot_deal(line.spot, by_rule, objections);
      DiagnosticSink(reply.said).add(objections);
      std::erase_if(objections, [](const Diagnostic& said) { return said.code != "objection"; });
    }
    report_deals(reply, line.spot, options.terms, deals);
  }
};

struct SpotHandler final : Handler {
  void declare(Settings& settings) override {
    settings.add("hands", &lists_hands, "List the hands of a history, and its tournaments");
  }

  void check(const Request& request) const override {
    refuse_if(lists_hands && request.in_lines(),
              "`hands` lists a hand history, and not spots in JSON");
  }

  [[nodiscard]] io::SpotLine load(const Request& request, DiagnosticSink sink) const override {
    return lists_hands ? io::load_history(request.reading(), sink) : Handler::load(request, sink);
  }

  void answer(const Request& /*request*/, const io::SpotLine& line, Reply& reply) override {
    if (lists_hands) return report_history(reply, line.hands);
    report_spot(reply, line);
  }

  bool lists_hands = false;
};

}  // namespace

Command equity_command() {
  return {.about = {"equity",
                    "What each player's stack is worth",
                    {"payjump equity --stacks 5000,3000,2000 --payouts 500,300,200",
                     "payjump equity --stacks chips.csv --payouts lobby.txt --format csv",
                     "payjump equity table.json --players-left 500 --average-stack 52000",
                     "payjump equity spot.json --method montecarlo --samples 1e7",
                     "payjump equity table.json --blinds 300/600 --future 3",
                     "payjump equity --batch spots.jsonl"}},
          .handler = handler_of<EquityHandler>,
          .has_long_tables = true};
}

Command places_command() {
  return {.about = {"places",
                    "Each player's chance of each place, and of cashing",
                    {"payjump places --stacks 5000,3000,2000,1000 --payouts 50,30,20",
                     "payjump places spot.json --top 3", "payjump places spot.json --format csv"}},
          .handler = handler_of<PlacesHandler>,
          .has_long_tables = true};
}

Command deal_command() {
  return {.about = {"deal",
                    "Split the prizes left by ICM, chips, saver or evenly, to the cent",
                    {"payjump deal --stacks 5000,3000,2000 --payouts 500,300,200",
                     "payjump deal --stacks chips.csv --payouts lobby.txt --leave 10% --unit 5",
                     "payjump deal spot.json --leave 1000 --format csv"}},
          .handler = handler_of<DealHandler>,
          .has_long_tables = true};
}

Command spot_command() {
  return {
      .about = {"spot",
                "Show what was read, or save it as a JSON spot",
                {"payjump spot --stacks chips.csv --payouts lobby.txt",
                 "payjump spot --stacks chips.csv --payouts lobby.txt --format json > spot.json",
                 "payjump spot --payouts '1st 50%, 2nd 30%, 3rd 20%' --prize-pool 2000",
                 "payjump spot hands.txt --hands", "payjump spot hands.txt --hand 12"}},
      .handler = handler_of<SpotHandler>,
      .has_long_tables = true,
      .has_hero = true};
}

}  // namespace payjump::app
