#include "io/read/hands/rooms.hpp"

#include <algorithm>

#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

constexpr std::string_view kHistoriesRead =
    "; it reads hand histories in English from PokerStars, GG, Winamax, partypoker, 888, WPN, "
    "CoinPoker, iPoker, Bovada, Ignition, WePlay, Unibet and Betclic, and Open Hand History and "
    "PHH";
constexpr std::string_view kSummariesRead =
    "; it reads PokerStars' summaries as text, and Open Tournament Summary, so give the lobby's "
    "payout table";

/// Two phrases that one line of such a file has.
struct Sign {
  std::string_view kind;
  std::string_view first;
  std::string_view second = {};
};

constexpr Sign kSummaries[] = {
    {"a tournament summary of Full Tilt's", "full tilt", "tournament summary"},
    {"a tournament summary of 888's", "*****", "tournament summary"},
    {"a tournament summary of Winamax's", "winamax", "tournament summary"},
    {"a tournament summary of PokerTracker's", "pokertracker", "tournament summary"},
    {"a tournament summary", "you finished ", " place"},
    {"a tournament summary", "tournament started", ":"},
    {"a tournament summary", "tournament history", "requested"},
};

constexpr Sign kHistories[] = {
    {"a log of PokerNow's", "entry,at,order"},
    {"a hand history of Absolute's", "stage #", "holdem"},
    {"a hand history of PKR's", "starting hand #"},
    {"a hand history of OnGame's", "***** history for hand"},
    {"a hand history of Merge's", "<description", "stakes="},
    {"a hand history of Boss's", "<history id="},
    {"a hand history of Entraction's", "game # ", " - table \""},
    {"a hand history of Everest's", "<session", "tablename="},
    {"a hand history of Microgaming's", "prima.dat"},
    {"a hand history of Microgaming's", " sitting in seat "},
    {"a hand history or a log", " posts ", " blind"},
    {"a hand history or a log", "*** hole cards ***"},
};

/// "#7700425000".
bool has_long_id(std::string_view line) {
  while (take_until(line, '#'), !line.empty()) {
    skip_prefix(line, {" ", "tm"});
    if (leading_digits(line) >= 7) return true;
  }
  return false;
}

}  // namespace

void refuse_foreign_kinds(const Source& source) {
  constexpr std::size_t kBytesSearched = 8192;
  const auto refuse = [&](std::string_view kind, std::string_view instead) {
    source.refuse(
        0, "it is " + std::string(kind) + ", which payjump does not read" + std::string(instead));
  };
  const std::string_view start = trimmed(std::string_view(source.text).substr(0, kBytesSearched));
  bool has_id = false;
  std::size_t numbered_seats = 0;
  for (Lines line(start); line.next();) {
    std::string_view text = line.text();
    const auto shows = [&](const Sign& sign) {
      return mentions(text, sign.first) && mentions(text, sign.second);
    };
    if (const auto* sign = std::ranges::find_if(kHistories, shows); sign != std::end(kHistories))
      refuse(sign->kind, kHistoriesRead);
    if (const auto* sign = std::ranges::find_if(kSummaries, shows); sign != std::end(kSummaries))
      refuse(sign->kind, kSummariesRead);
    // In any language: an id, and then numbered seats or the stars around a street.
    take_word(text);
    if (has_id && leading_digits(trimmed(text)) > 0 && mentions(text, ": ") && text.ends_with(')'))
      ++numbered_seats;
    if (has_id &&
        (line.text().starts_with("*** ") || (numbered_seats > 1 && mentions(start, "blind"))))
      refuse("a hand history of another room or language", kHistoriesRead);
    has_id |= has_long_id(line.text());
  }
  if (start.starts_with('<') && mentions_any(start, {"</", "/>"}))
    refuse("XML or a web page", "; copy a page's table as text" + std::string(kHistoriesRead));
}

}  // namespace payjump::io
