#include "io/report/spot_report.hpp"

#include <algorithm>

#include "analysis/spot/spot.hpp"
#include "core/wording.hpp"
#include "io/report/player_table.hpp"
#include "io/report/spot_summary.hpp"
#include "io/text/number_format.hpp"
#include "io/write/csv_writer.hpp"

namespace payjump::io {
namespace {

void write_spot_heading(Output& out, const Spot& spot) {
  if (!spot.stacks.empty() && !spot.others_unknown) return write_heading(out, spot);
  // With the size of the field unknown, any prize may be left.
  Totals totals = totals_of({}, spot.payouts);
  totals.players = spot.players();
  totals.chips = spot_totals(spot).chips;
  out << totals_line(totals) << '\n';
  if (spot.others_unknown) out << "This is one table; --players-left says how many are playing.\n";
}

void write_players(Output& out, const Spot& spot, bool all_rows) {
  std::vector<double> stacks = spot.stacks;
  stacks.insert(stacks.end(), spot.others.begin(), spot.others.end());
  PlayerTable::Cells headings;
  if (!spot.stacks_before.empty()) headings.emplace_back("before the hand");
  if (!spot.bounties.empty()) headings.emplace_back("bounty");
  if (!spot.skill.empty()) headings.emplace_back("skill");
  const int before_decimals = chip_decimals(spot.stacks_before);
  const int bounty_decimals = money_decimals(spot.bounties);

  PlayerTable table(spot, stacks, headings);
  table.add_field(all_rows, [&](std::size_t player) {
    PlayerTable::Cells cells;
    if (player < spot.stacks_before.size())
      cells.push_back(core::grouped(spot.stacks_before[player], before_decimals));
    if (player < spot.bounties.size())
      cells.push_back(core::grouped(spot.bounties[player], bounty_decimals));
    if (player < spot.skill.size()) cells.push_back(core::spelled(spot.skill[player]));
    return cells;
  });
  table.write(out << '\n');
}

void write_ladder(Output& out, const std::vector<double>& prizes, bool all_rows) {
  constexpr std::size_t kRunsAtEachEnd = 20;
  std::vector<std::size_t> starts;
  for (std::size_t place = 0; place < prizes.size(); ++place) {
    if (place == 0 || prizes[place] != prizes[place - 1]) starts.push_back(place);
  }
  const std::size_t runs = starts.size();
  starts.push_back(prizes.size());

  const int decimals = money_decimals(prizes);
  TextTable table({{"place"}, {"prize"}});
  for (std::size_t run = 0; run < runs; ++run) {
    if (!all_rows && run == kRunsAtEachEnd && runs > 3 * kRunsAtEachEnd) {
      run = runs - kRunsAtEachEnd;
      table.add_note(" ...  " + core::grouped(starts[run] - starts[kRunsAtEachEnd]) +
                     " more, which --all shows");
    }
    std::string places = core::grouped(starts[run] + 1);
    if (starts[run + 1] > starts[run] + 1)
      places.append("-").append(core::grouped(starts[run + 1]));
    table.add_row({places, core::grouped(prizes[starts[run]], decimals)});
  }
  table.write(out << '\n');
}

}  // namespace

void write_spot_table(Output& out, const Spot& spot, bool all_rows) {
  write_spot_heading(out, spot);
  if (!spot.stacks.empty()) write_players(out, spot, all_rows);
  if (!spot.payouts.empty()) write_ladder(out, spot.payouts, all_rows);
  const bool has_button = spot.button && !spot.stacks.empty();
  if (spot.others_bounty || spot.progressive || spot.blinds.big > 0 || has_button) out << '\n';
  if (spot.blinds.big > 0) out << "The blinds are " << blinds_text(spot.blinds) << ".\n";
  if (has_button) out << "The button is on " << seat_label(spot, *spot.button) << ".\n";
  if (spot.others_bounty)
    out << "The others' bounties average " << core::spelled(*spot.others_bounty) << ".\n";
  if (spot.progressive)
    out << "The share of a knockout that stays in play is " << core::spelled(*spot.progressive)
        << ".\n";
}

void write_spot_csv(Output& out, const Spot& spot) {
  std::vector<double> stacks = spot.stacks;
  const std::vector<double> others = analysis::other_stacks(spot);
  stacks.insert(stacks.end(), others.begin(), others.end());
  CsvWriter(out).texts({"seat", "name", "chips", "bounty", "place", "prize"}).end_row();
  write_csv_rows(
      out, std::max(stacks.size(), spot.payouts.size()), 0, [&](CsvWriter& csv, std::size_t row) {
        if (row < stacks.size()) {
          csv.number(row + 1).text(player_name(spot, row)).number(stacks[row]);
          csv.number(row < spot.bounties.size() ? spot.bounties[row] : spot.others_bounty);
        } else {
          csv.texts({"", "", "", ""});
        }
        if (row < spot.payouts.size()) {
          csv.number(row + 1).number(spot.payouts[row]);
        } else {
          csv.texts({"", ""});
        }
      });
}

}  // namespace payjump::io
