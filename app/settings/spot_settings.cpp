// The settings that say what to read.
#include <payjump/error.hpp>

#include "app/settings/settings.hpp"
#include "core/platform/files.hpp"
#include "io/text/scanning.hpp"

namespace payjump::app {
namespace {

void declare_field(Settings& settings, ReadOptions& spot) {
  settings.heading("The rest of the field");
  settings
      .add("players_left N", &spot.players_left,
           "Everyone still playing, the listed stacks included")
      .least = 1;
  settings.add("average_stack CHIPS", &spot.average_stack, "The average over all of them");
  settings.add("total_chips CHIPS", &spot.total_chips,
               "All the chips in play, in place of the average");
  settings.add("entrants N", &spot.entrants, "Every entry that the tournament had").least = 2;
  settings.add("starting_stack CHIPS", &spot.starting_stack,
               "What each of them began with, which gives the chips in play");
  settings.add("spread SIGMA", &spot.spread, "How unequal the generated stacks are (default 0.6)");
}

void declare_bounties(Settings& settings, ReadOptions& spot) {
  settings.heading("Bounties");
  settings.add("bounties LIST|AMOUNT", &spot.bounties,
               "The whole bounty on each stack, or one amount for everyone, the others included");
  settings.add("progressive SHARE", &spot.progressive,
               "The share of a knockout that stays in play: 0 for plain, 0.5 for most progressive");
  settings.add("others_bounty AMOUNT", &spot.others_bounty,
               "The average bounty on the rest of the field");
  settings.add("mystery_pool AMOUNT", &spot.mystery_pool, "The money left in mystery envelopes");
  settings
      .add("mystery_from N", &spot.mystery_from,
           "The players left when knockouts start to draw them")
      .least = 2;
  settings.add("no_bounties", &spot.no_bounties, "Leave out any bounties in the input");
}

void declare_posting(Settings& settings, ReadOptions& spot) {
  settings.heading("The next hand, which a hand history gives");
  settings.add("blinds SMALL/BIG", &spot.blinds,
               "As 200/400; with an ante, 200/400/50; with a big blind ante, 200/400/400");
  settings.add("ante CHIPS", &spot.ante, "The ante from every seat");
  settings.add("big_blind_ante CHIPS", &spot.big_blind_ante, "The ante from the big blind alone");
  settings.add("button SEAT", &spot.button,
               "A position among the stacks, or a name (default: the last stack is the big blind)");
}

void declare_reading(Settings& settings, ReadOptions& reading) {
  const auto take_decimal = [&reading](const std::string& mark) {
    if (mark == "." || mark == "point" || mark == "dot") {
      reading.decimal = '.';
    } else if (mark == "," || mark == "comma") {
      reading.decimal = ',';
    } else {
      throw InvalidInput("`decimal` is " + io::cited(mark) + ", but it must be . or ,");
    }
  };
  settings.heading("Settling what a file leaves open");
  settings.add("prize_pool AMOUNT", &reading.prize_pool, "What prizes in percent are shares of");
  settings.add("decimal MARK", {}, "The decimal mark, . or , (also point or comma)").read =
      take_decimal;
  settings.add("encoding NAME", &reading.encoding,
               "Of every file with no byte order mark, as windows-1252 (default UTF-8)");
  settings.add("chips_column COLUMN", &reading.chips_column,
               "The column of chips: its heading, or its number from 1");
  settings.add("names_column COLUMN", &reading.names_column, "The column of names, likewise");
  settings.add("prizes_column COLUMN", &reading.prizes_column, "The column of prizes, likewise");
  settings.add("skip_lines LIST", &reading.skip_lines,
               "Lines of the stacks' text that are no players, as 6 or 2,7-9");
  settings.add("keep_lines LIST", &reading.keep_lines, "Lines that are players, likewise");
  settings.add("tournament ID", &reading.tournament, "The tournament of a history with several");
  settings.add("hand HAND", &reading.hand,
               "The hand of a history: its id, or its position from 1 (default the newest); for a "
               "review, also a run, as 170-211");
  settings.add("structure NAME", &reading.structure,
               "The structure of an HRC file: its name, or its position from 1");
}

}  // namespace

void declare_hero(Settings& settings, ReadOptions& spot) {
  settings.add("hero SEAT", &spot.hero,
               "Whose play it is, by number or name (default: whoever the room dealt to)");
}

void declare_spot(Settings& settings, ReadOptions& spot) {
  settings.heading("The spot");
  Setting& file = settings.add("file SPOT", {},
                               "A JSON spot, an HRC hand, or hand histories in files, folders or "
                               "zips; - for standard input");
  file.repeats = true;
  file.read = [&spot](const std::string& path) {
    (spot.file ? spot.more_files.emplace_back() : spot.file.emplace()) = core::path_of(path);
  };
  settings.add("stacks LIST|FILE", &spot.stacks,
               "Chip counts: a list, a sheet, a report or a hand history");
  settings.add(
      "payouts LIST|FILE", &spot.payouts,
      "Prizes from first place down: a list, a lobby's table, a summary or an HRC structure");
  settings.add("skill LIST", &spot.skill,
               "How many times its chips each stack counts for, or some do, as Ana=1.2,3=0.9");
  declare_field(settings, spot);
  declare_bounties(settings, spot);
  declare_posting(settings, spot);
  declare_reading(settings, spot);
}

}  // namespace payjump::app
