// A ladder that was made, and an event's stages.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/report/columns.hpp"
#include "app/report/reports.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "io/text/number_format.hpp"
#include "io/write/svg_plot.hpp"

namespace payjump::app {
namespace {

/// The rows that tell the story: each fall of a fifth, the bubble and the final table.
std::vector<std::size_t> landmarks(std::span<const Stage> stages, std::size_t paid) {
  constexpr std::size_t kFinalTable = 9;
  std::vector<std::size_t> rows{0};
  for (std::size_t row = 1; row < stages.size(); ++row) {
    const std::size_t left = stages[row].players_left;
    if (5 * left <= 4 * stages[rows.back()].players_left || left <= kFinalTable || left == paid ||
        left == paid + 1)
      rows.push_back(row);
  }
  return rows;
}

std::string stages_in_svg(std::span<const Stage> stages, const std::string& heading, double entry) {
  io::LinePlot plot{"The stages of an event", heading, {"players left", true}, {"percent"}, {}};
  plot.series = {{"risk premium between average stacks", {}},
                 {"a starting stack's worth over an entry's", {}}};
  for (const Stage& stage : stages) {
    const auto left = static_cast<double>(stage.players_left);
    if (stage.risk_premium) plot.series[0].points.push_back({left, 100 * *stage.risk_premium});
    // Near the money it is many entries, which would flatten all else.
    const double over = 100 * (stage.starting_stack_equity / entry - 1);
    if (over <= 50) plot.series[1].points.push_back({left, over});
  }
  return io::to_svg(plot);
}

}  // namespace

void report_ladder(Reply& reply, const LadderOptions& options, const std::vector<double>& prizes,
                   const std::string& currency) {
  const LadderSheet ladder(prizes);
  Sheet places{prizes.size()};
  places.add({.csv = "place"}, [](std::size_t place) { return place + 1; });
  places.add({.csv = "prize"}, prizes);
  const std::string heading = fmt::format("{}, {} paid", core::counted(options.entrants, "entrant"),
                                          core::counted(prizes.size(), "place"));
  // With no other public key, the JSON is a spot.
  Report report{.model = "", .rows = &places};
  report.keys.set({"payouts"}, prizes);
  report.keys.set({"ladder"}, ladder.runs.records()).for_page();
  report.keys.set({"heading"}, heading).for_page();
  report.keys.set({"prize_pool"}, options.prize_pool).for_page();
  report.keys.set({"currency"}, currency).for_page();
  report.layout = [&](Output& out) {
    out << heading << "\nPrize pool: " << core::in_full(options.prize_pool, 1) << "\n\n";
    io::write_table(out, ladder.runs);
  };
  reply.send(report);
}

void report_stages(Reply& reply, const std::vector<double>& prizes, const StagesOptions& options,
                   std::span<const Stage> stages) {
  const double entry = core::total(prizes) / options.entrants;
  const io::Style money = io::as_amount(io::decimals_for(entry, 4, 2));
  Sheet rows{stages.size()};
  const auto add = [&](const char* key, const char* heading, auto value, io::Style style) {
    rows.add({key, key, heading}, io::each(stages, value), std::move(style));
  };
  add("players_left", "left", &Stage::players_left, io::as_amount(0));
  add("average_stack", "average stack", &Stage::average_stack,
      io::as_amount(io::decimals_for(options.starting_stack, 3)));
  add("average_equity", "its worth", &Stage::average_equity, money);
  add("bubble_factor", "bubble factor", &Stage::bubble_factor, io::as_amount(2));
  add("risk_premium", "risk premium", &Stage::risk_premium, io::as_percent(1));
  add("starting_stack_equity", "a starting stack", &Stage::starting_stack_equity, money);

  const std::string heading = fmt::format(
      "{}, {} paid, {} in prizes, which is {} an entry", core::counted(options.entrants, "entrant"),
      core::grouped(prizes.size()), money(core::total(prizes)), money(entry));
  const std::vector<std::size_t> chosen = landmarks(stages, prizes.size());
  const bool is_whole = reply.all_rows || !options.at.empty() || chosen.size() == stages.size();
  Report report{.rows = &rows};
  report.remarks = {{fmt::format("The other stacks are generated, with a spread of {}.",
                                 core::spelled(options.spread)),
                     "generated_field"}};
  if (!is_whole) report.remarks.push_back({"--all lists every stage."});
  report.keys.set({"spread"}, options.spread);
  report.keys.set({"entry_equity"}, entry);
  report.keys.set({"stages"}, rows.records());
  report.keys.set({"heading"}, heading).for_page();
  report.keys.set({"landmarks"}, chosen).for_page();
  report.keys.set({"paid"}, prizes.size()).for_page();
  report.layout = [&](Output& out) {
    out << heading << "\n\n";
    is_whole ? io::write_table(out, rows) : io::write_table(out, rows, {chosen, {}});
  };
  report.own_format = [&] { return stages_in_svg(stages, heading, entry); };
  reply.send(report);
}

}  // namespace payjump::app
