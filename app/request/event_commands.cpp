// The commands about a whole event, which read no stacks.
#include <cmath>

#include "app/report/reports.hpp"
#include "app/request/commands.hpp"
#include "core/limits.hpp"
#include "core/numeric/decimal.hpp"
#include "io/read/spot_loader.hpp"
#include "io/read/values/number_column.hpp"
#include "io/read/values/numeral.hpp"
#include "io/text/scanning.hpp"

namespace payjump::app {
namespace {

/// An amount, or a percentage of `whole`.
std::pair<double, bool> part_of(double whole, const std::string& setting, const std::string& text) {
  io::Measure measure{};
  const double value = io::amount_in_option(setting, text, {}, &measure);
  const bool is_share = measure == io::Measure::percent;
  return {is_share ? core::without_noise(value * whole / 100) : value, is_share};
}

struct PayoutsHandler final : Handler {
  void declare(Settings& settings) override {
    app::declare(settings, options);
    settings.add("prize_pool AMOUNT", {}, "").read = [this](const std::string& text) {
      currency = io::currency_in(text);
    };
  }

  void check(const Request& request) const override {
    for (const char* name : {"entrants", "prize_pool"}) {
      if (!request.gives(name) && !request.in_lines())
        throw InvalidInput("give " + in_message(name), {{name}});
    }
  }

  void answer(const Request& /*request*/, const io::SpotLine& /*line*/, Reply& reply) override {
    report_ladder(reply, options, payout_ladder(options), currency);
  }

  LadderOptions options;
  std::string currency;
};

struct StagesHandler final : Handler {
  void declare(Settings& settings) override {
    app::declare(settings, options);
    Settings of_a_spot;
    declare_spot(of_a_spot, reading);
    settings.adopt(of_a_spot, {"payouts", "entrants", "prize_pool", "decimal", "encoding",
                               "prizes_column", "structure"});
  }

  void check(const Request& request) const override {
    if (!reading.payouts && !request.in_lines())
      throw InvalidInput("give `payouts`", {{"payouts"}});
  }

  [[nodiscard]] io::SpotLine load(const Request& /*request*/, DiagnosticSink sink) const override {
    io::SpotLine line = io::load_spot(reading, sink);
    // Everyone who entered could have been paid by the places that are missing.
    if (line.if_ladder_is_short && !line.spot.bounties_unknown)
      throw ReadError(*line.if_ladder_is_short);
    return line;
  }

  void answer(const Request& /*request*/, const io::SpotLine& line, Reply& reply) override {
    report_stages(reply, line.spot.payouts, options, stages(Payouts(line.spot.payouts), options));
  }

  StagesOptions options;
  ReadOptions reading;
};

}  // namespace

void declare(Settings& settings, LadderOptions& options) {
  settings.add("entrants N", &options.entrants, "Every entry that the tournament has").least = 2;
  settings.amount("prize_pool AMOUNT", &options.prize_pool, "What the prizes add up to");
  settings.add("paid N|PERCENT", &options.paid, "How many places are paid (default 15%)").read =
      [&](const std::string& text) {
        const auto [places, is_share] = part_of(options.entrants, "`paid`", text);
        refuse_if(!is_share && places != std::floor(places),
                  "`paid` is " + io::cited(text) + ", but it must be a count, or as 15%");
        options.paid =
            std::clamp<double>(std::round(places), is_share && places > 0, core::kMaxPlaces + 1);
      };
  settings.amount("min_cash AMOUNT", &options.min_cash,
                  "The last prize (default about 1.8 entries' share of the pool)");
  settings.amount("unit AMOUNT", &options.unit, "Pay whole multiples of this (default 1 or 0.01)");
  settings.add("first AMOUNT|PERCENT", &options.first, "The first prize, or its share of the pool")
      .read = [&](const std::string& text) {
    const auto [prize, is_share] = part_of(options.prize_pool, "`first`", text);
    const double unit = options.unit.value_or(prize >= 100 ? 1 : 0.01);
    const bool is_all = prize == options.prize_pool;
    options.first =
        is_share && !is_all ? core::without_noise(unit * std::round(prize / unit)) : prize;
  };
}

void declare(Settings& settings, StagesOptions& options) {
  settings.add("entrants N", &options.entrants, "Every entry that the tournament has").least = 2;
  settings.amount("starting_stack AMOUNT", &options.starting_stack,
                  "The chips that each began with");
  settings.add("at LIST", {}, "The numbers of players left, as 200/151/9 (default all)").read =
      [&](const std::string& text) {
        std::string_view list = io::trimmed(text);
        if (list.starts_with('[')) list = list.substr(1, list.size() - 2);
        // As in every list of seats, a comma parts two counts.
        while (!list.empty()) {
          const std::string_view word = list.substr(0, list.find_first_of(",/; "));
          const double count = core::double_in(word).value_or(0);
          refuse_if(
              count < 2 || count > core::kMaxPlayers || count != std::floor(count) ||
                  io::is_stray_group(word),
              "`at` has " + io::cited(word) + ", but it must be counts from 2, as 1200/151/9");
          options.at.push_back(count);
          list = io::trimmed(list.substr(std::min(word.size() + 1, list.size())));
        }
      };
  settings.add("spread SIGMA", &options.spread, "How unequal the other stacks are (default 0.6)");
}

Command payouts_command() {
  return {.about =
              {"payouts",
               "Make a ladder of prizes from the entrants and the prize pool",
               {"payjump payouts --entrants 87 --prize-pool 8700",
                "payjump payouts --entrants 87 --prize-pool 8700 --paid 13 --min-cash 150 --unit 5",
                "payjump payouts --entrants 500 --prize-pool 1M --first 20% --format csv"}},
          .handler = handler_of<PayoutsHandler>,
          .reads = Command::Reads::nothing};
}

Command stages_command() {
  return {
      .about =
          {"stages",
           "An average stack's worth and risk premium, from the first hand to heads-up",
           {"payjump stages --entrants 45 --starting-stack 1500 --payouts 40,25,15,12,8",
            "payjump stages --entrants 1000 --starting-stack 20k --payouts lobby.txt --at 151/9",
            "payjump stages --entrants 87 --starting-stack 20k --payouts lobby.txt --format svg"}},
      .handler = handler_of<StagesHandler>,
      .reads = Command::Reads::nothing,
      .has_long_tables = true,
      .own_formats = {"svg"}};
}

}  // namespace payjump::app
