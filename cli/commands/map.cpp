#include <fmt/format.h>

#include <cmath>
#include <map>
#include <mutex>

#include "analysis/hand/equity_map.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/table_command.hpp"
#include "core/wording.hpp"
#include "io/read/sheet/outcome_rows.hpp"
#include "io/report/map_report.hpp"
#include "io/report/outcomes_report.hpp"
#include "io/report/spot_summary.hpp"

namespace payjump::cli {
namespace {

/// The outcomes of a batch's line, in the form of a file that has no lines.
io::OutcomeFile outcomes_of(const io::SpotLine& line, std::size_t seats) {
  io::OutcomeFile outcomes;
  for (const std::vector<double>& row : *line.outcomes) {
    if (row.size() != seats) {
      throw InvalidInput(fmt::format("outcome {} has {}, but the table has {} seats",
                                     outcomes.stacks.size() / seats + 1,
                                     core::counted(row.size(), "stack"), seats));
    }
    outcomes.stacks.insert(outcomes.stacks.end(), row.begin(), row.end());
  }
  outcomes.winners = line.winners;
  return outcomes;
}

class MapCommand final : public TableCommand {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"map",
            "Equities over every result of a pot, or after listed outcomes",
            {"payjump map --stacks 1800,2400,6000 --payouts 70,30 --between 1,2 --pot 600",
             "payjump map spot.json --between 1,2 --pot 600 --units chips --format pio",
             "payjump map spot.json --between 1,2 --step 100 --format svg > map.svg",
             "payjump map table.json --outcomes leaves.csv --format csv", "payjump map --batch"}};
  }

 private:
  void declare_own(OptionList& options) override {
    options.choice("--units UNITS", units_, {"money", "chips"},
                   "What equities are in, where chips scales the prizes left to the chips in play");
    TableCommand::declare_own(options);
    options.heading("A pot between two players, where the spot's stacks are those behind");
    options.text("--between A,B", between_, "Their seats, by number or name. For Pio, A is OOP");
    declare_amount(options, "--pot CHIPS", pot_, "The chips in the middle (default 0)");
    declare_amount(options, "--step CHIPS", step_, "Put points this far apart");
    options.number("--max-error EQUITY", max_error_,
                   "Or put them where straight lines stay within this (default: about 1/10,000 of "
                   "the equity at stake)");
    options.heading("Listed outcomes, where the spot's stacks are those before the hand");
    options.text("--outcomes FILE", outcomes_path_, "Rows of the table's stacks after a hand");
    options.text("--seats LIST", seats_, "The table's 2 to 10 seats, by number or name, as 1,4,7");
  }

  void check_options() const override {
    TableCommand::check_options();
    refuse_if(between_ && outcomes_path_, "give --between or --outcomes, not both");
    refuse_if(!between_ && !outcomes_path_ && !in_batch(),
              "map needs two seats, as in --between 1,2, or --outcomes FILE");
    refuse_if(!between_ && (pot_ || step_ || max_error_),
              "--pot, --step and --max-error need --between");
    refuse_if(!between_ && (format() == "pio" || format() == "svg"),
              fmt::format("--format {} needs --between", format()));
    refuse_if(between_ && seats_, "--seats is for outcomes; --between picks from all the stacks");
    refuse_if(step_ && max_error_, "give --step or --max-error, not both");
    refuse_if(max_error_ && *max_error_ <= 0, "--max-error must be above 0");

    const io::SpotOptions& spot = spot_options();
    refuse_if(outcomes_path_ == "-" &&
                  (in_batch() || spot.file == "-" || spot.stacks == "-" || spot.payouts == "-"),
              "standard input cannot hold both the spot and --outcomes");
  }

  [[nodiscard]] std::vector<std::string> formats() const override {
    return {"table", "csv", "json", "pio", "svg"};
  }
  [[nodiscard]] bool takes_outcomes() const override { return true; }
  [[nodiscard]] double pot() const override { return pot_.value_or(0); }

  void answer(const io::SpotLine& line, const Reply& reply) const override {
    if (between_ && !line.outcomes) return answer_contest(line.spot, reply);
    refuse_if(pot() > 0, "a line with outcomes has every chip in its stacks, so no --pot");
    refuse_if(!line.outcomes && !outcomes_path_,
              "the line has no outcomes, and neither --between nor --outcomes is given");
    const Seats seats = table_seats(line.spot, seats_);
    if (line.outcomes) {
      answer_outcomes(line.spot, seats, outcomes_of(line, seats.size()), reply);
    } else {
      answer_outcomes(line.spot, seats, outcome_file(seats.size()), reply);
    }
  }

  void answer_contest(const io::Spot& spot, const Reply& reply) const {
    const Seats seats = seats_named(spot, *between_, "--between");
    refuse_if(seats.size() != 2, "--between needs two seats, as in 1,2");
    const analysis::Contest contest{{spot.stacks[seats[0]], spot.stacks[seats[1]]}, pot()};
    const bool whole = contest.in_whole_chips() && (!step_ || *step_ == std::floor(*step_));
    refuse_if(format() == "pio" && !whole,
              "Pio takes whole chips, but a stack, the pot or the step has a fraction");

    const analysis::ValuedTable table = table_for(spot, seats, reply.warnings);
    const io::MapUnits units = units_for(spot);
    const io::MapReport report{
        spot, seats, contest, units,
        step_ ? analysis::map_at_steps(table, contest, *step_, units.factor())
              : analysis::map_within(table, contest, max_error_, units.factor())};
    if (format() == "svg") return report.write_svg(reply.out);
    if (format() != "pio") return reply.send(report);
    Reply::mention_generated(spot);
    report.write_pio(reply.out);
  }

  void answer_outcomes(const io::Spot& spot, const Seats& seats, const io::OutcomeFile& outcomes,
                       const Reply& reply) const {
    if (!outcomes.headings.empty()) {
      std::vector<std::string> names;
      for (const std::size_t seat : seats) names.emplace_back(io::player_name(spot, seat));
      io::check_columns_follow_seats(outcomes, names);
    }
    io::OutcomesReport report{spot, seats, outcomes.stacks, units_for(spot), {}};
    try {
      report.values =
          table_for(spot, seats, reply.warnings).evaluate(outcomes.stacks, outcomes.winners);
    } catch (const analysis::BadOutcome& fault) {
      const std::string place =
          outcomes.lines.empty()
              ? fmt::format("outcome {}", fault.index() + 1)
              : fmt::format("{}, line {}",
                            outcomes_path_ == "-" ? "standard input" : *outcomes_path_,
                            outcomes.lines[fault.index()]);
      throw InvalidInput(place + ": " + fault.what());
    }
    report.values.scale(report.units.factor());
    reply.send(report);
  }

  /// Read once for each size of table that the batch has.
  const io::OutcomeFile& outcome_file(std::size_t seats) const {
    const std::lock_guard lock(files_mutex_);
    if (!files_.contains(seats)) {
      files_.emplace(seats, io::read_outcome_file(*outcomes_path_, seats, spot_options().reading));
    }
    return files_.at(seats);
  }

  [[nodiscard]] io::MapUnits units_for(const io::Spot& spot) const {
    if (units_ == "money") return {};
    const io::Totals totals = io::spot_totals(spot, pot());
    const double rate = totals.chips / totals.prizes_left;
    if (!std::isnormal(rate)) {
      throw InvalidInput(fmt::format("--units chips cannot scale {} in prizes left to {} chips",
                                     totals.prizes_left, totals.chips));
    }
    return {rate};
  }

  std::string units_ = "money";
  std::optional<std::string> between_;
  std::optional<double> pot_;
  std::optional<double> step_;
  std::optional<double> max_error_;
  std::optional<std::string> outcomes_path_;
  std::optional<std::string> seats_;
  mutable std::mutex files_mutex_;
  mutable std::map<std::size_t, io::OutcomeFile> files_;
};

}  // namespace

std::unique_ptr<Command> map_command() { return std::make_unique<MapCommand>(); }

}  // namespace payjump::cli
