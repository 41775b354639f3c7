#include "cli/arguments/spot_options.hpp"

#include <payjump/error.hpp>

#include "io/text/scanning.hpp"

namespace payjump::cli {
namespace {

void add_field_options(OptionList& options, io::SpotOptions& spot) {
  options.heading("The rest of the field");
  options.count("--players-left N", spot.players_left,
                "Everyone still playing, the listed stacks included", 1);
  options.text("--average-stack CHIPS", spot.average_stack, "The average over all of them");
  options.text("--total-chips CHIPS", spot.total_chips,
               "All the chips in play, in place of the average");
  options.number("--spread SIGMA", spot.spread,
                 "How unequal the generated stacks are (default 0.6)");
}

void add_bounty_options(OptionList& options, io::SpotOptions& spot) {
  options.heading("Bounties");
  options.number(
      "--progressive SHARE", spot.progressive,
      "The share of a knockout that stays in play: 0 for plain, 0.5 for most progressive");
  options.text("--others-bounty AMOUNT", spot.others_bounty,
               "The average bounty on the rest of the field");
  options.flag("--no-bounties", spot.reading.no_bounties, "Leave out any bounties in the input");
}

void add_reading_options(OptionList& options, io::ReadOptions& reading) {
  const auto take_decimal = [&reading](const std::string& mark) {
    if (mark == "." || mark == "point" || mark == "dot") {
      reading.decimal = '.';
    } else if (mark == "," || mark == "comma") {
      reading.decimal = ',';
    } else {
      throw InvalidInput("--decimal is " + io::cited(mark) + ", but it must be . or ,");
    }
  };
  options.heading("Settling what a file leaves open");
  options.text("--prize-pool AMOUNT", reading.prize_pool, "What prizes in percent are shares of");
  options.custom("--decimal MARK", take_decimal, "The decimal mark, . or , (also point or comma)");
  options.text("--chips-column COLUMN", reading.chips_column,
               "The column of chips: its heading, or its number from 1");
  options.text("--names-column COLUMN", reading.names_column, "The column of names, likewise");
  options.text("--prizes-column COLUMN", reading.prizes_column, "The column of prizes, likewise");
  options.text("--hand HAND", reading.hand,
               "The hand of a history: its id, or its position from 1 (default the last)");
  options.text("--structure NAME", reading.structure,
               "The structure of an HRC file: its name, or its position from 1");
}

}  // namespace

void add_spot_options(OptionList& options, io::SpotOptions& spot) {
  options.heading("The spot");
  options.text("SPOT", spot.file, "A JSON spot or an HRC hand; - for standard input");
  options.text("--stacks LIST|FILE", spot.stacks,
               "Chip counts: a list, a sheet, a report or a hand history");
  options.text(
      "--payouts LIST|FILE", spot.payouts,
      "Prizes from first place down: a list, a lobby's table, a summary or an HRC structure");
  add_field_options(options, spot);
  add_bounty_options(options, spot);
  add_reading_options(options, spot.reading);
}

}  // namespace payjump::cli
