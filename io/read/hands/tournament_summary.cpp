#include "io/read/hands/tournament_summary.hpp"

#include <cmath>
#include <optional>

#include "core/numeric/decimal.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "io/read/values/number_column.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// "7: name [2] (Finland), $6,514.80 (2.063%)".
struct Finisher {
  std::size_t place = 0;
  std::string_view prize;  ///< All that follows the country, less the percentage and the ticket.
  bool has_ticket = false;
};

bool starts_summary(std::string_view line) {
  return begins_with(line, "pokerstars") && mentions(line, " tournament #") &&
         !mentions(line, "hand #") && !mentions(line, "game #");
}

/// Names hold any character, so the line is read from the right.
std::optional<Finisher> finisher_in(std::string_view line) {
  const std::string_view place = take_until(line, ':');
  const auto label = place_label_in(place);
  if (!label || label->marked || !line.starts_with(' ')) return std::nullopt;
  Finisher finisher{label->first, {}, false};
  finisher.has_ticket = skip_suffix(line, {"(qualified for the target tournament)"});
  if (line.ends_with("%)")) line = trimmed(line.substr(0, line.rfind('(')));
  if (line.ends_with(',')) return finisher;
  const std::size_t comma = line.rfind(", ");
  // With no comma after the country, the line is cut short, and is refused as no amount.
  finisher.prize = comma == kNowhere ? line : trimmed(line.substr(comma + 1));
  return finisher;
}

/// The sum of "$10.00/1.00 USD".
double sum_of_parts(const Source& source, std::string_view text, std::size_t line,
                    const ReadOptions& options) {
  NumberColumn parts(source, "amount", options.decimal);
  do {
    const std::size_t end = std::min(text.find_first_of("/+"), text.size());
    parts.add(trimmed(text.substr(0, end)), line);
    text.remove_prefix(std::min(end + 1, text.size()));
  } while (!text.empty());
  return core::without_noise(core::total(parts.settle()));
}

/// What a summary says above its list of finishers.
struct SummaryFacts {
  std::size_t players = 0;
  std::string_view pool;
  std::string_view target_buy_in;
  std::size_t target_line = 0;

  void note(std::string_view line, std::size_t number) {
    constexpr std::string_view kBuyIn = "buy-in:";
    if (const std::size_t at = position_of(line, kBuyIn);
        begins_with(line, "target tournament") && at != kNowhere) {
      target_buy_in = line.substr(at + kBuyIn.size());
      target_line = number;
    } else if (skip_prefix(line, {"total prize pool:"})) {
      pool = line;
    } else if (skip_suffix(line, {" players"})) {
      players = place_label_in(line).value_or(PlaceLabel()).first;
    }
  }
};

void warn_if_pool_differs(const Source& source, const std::vector<double>& prizes,
                          std::string_view stated, Warnings& warnings) {
  const auto numeral = numeral_in(stated);
  const auto pool = numeral ? numeral->value_alone() : std::nullopt;
  if (!pool || std::abs(core::total(prizes) - *pool) <= 0.01 * prizes.size()) return;
  warnings.push_back(source.about(
      0, "the prizes add up to " + core::spelled(core::without_noise(core::total(prizes))) +
             ", but the prize pool is " + cited(stated) + "; bounties are not among them"));
}

}  // namespace

bool is_tournament_summary(std::string_view text) {
  constexpr std::size_t kLinesSearched = 40;
  bool has_heading = false;
  for (Lines line(text); line.next() && line.number() <= kLinesSearched;) {
    has_heading |= starts_summary(line.text());
    // Finishers may be pasted without the heading.
    const bool has_country = line.text().find("),") != kNowhere && line.text().ends_with("%)");
    if (finisher_in(line.text()) &&
        (has_heading || has_country || line.text().ends_with("), still playing")))
      return true;
  }
  return false;
}

std::vector<double> read_tournament_summary(const Source& source, const ReadOptions& options,
                                            Warnings& warnings) {
  SummaryFacts facts;
  NumberColumn cash(source, "prize", options.decimal);
  std::vector<bool> tickets;
  std::size_t place_above = 0;
  for (Lines line(source.text); line.next();) {
    const auto finisher = finisher_in(line.text());
    if (!finisher) {
      if (tickets.empty()) facts.note(line.text(), line.number());
      if (!tickets.empty() && starts_summary(line.text()))
        source.refuse(line.number(), "a second tournament starts here; keep one to a file");
      continue;
    }
    if (mentions(finisher->prize, "still playing")) {
      source.refuse(line.number(),
                    "this place is still playing, so its prize is unknown; give the lobby's payout "
                    "table instead");
    }
    // A satellite's winners share one place.
    if (finisher->place != tickets.size() + 1 &&
        (finisher->place != place_above || tickets.empty())) {
      source.refuse(line.number(), "there is a gap or an overlap: " +
                                       core::ordinal(tickets.size()) + " place should come next");
    }
    if (finisher->has_ticket && facts.target_line == 0) {
      source.refuse(line.number(),
                    "this place wins a ticket, but no line gives the target tournament's buy-in");
    }
    place_above = finisher->place;
    cash.add(finisher->prize.empty() ? "0" : finisher->prize, line.number());
    tickets.push_back(finisher->has_ticket);
  }

  std::vector<double> prizes = cash.settle();
  if (std::find(tickets.begin(), tickets.end(), true) != tickets.end()) {
    const double ticket = sum_of_parts(source, facts.target_buy_in, facts.target_line, options);
    for (std::size_t place = 0; place < prizes.size(); ++place) {
      if (tickets[place]) prizes[place] = core::without_noise(prizes[place] + ticket);
    }
  }
  if (core::total(prizes) == 0) source.refuse(0, "no finisher has a prize");
  if (prizes.back() > 0 && prizes.size() < facts.players) {
    const std::size_t before = warnings.size();
    warn_if_pool_differs(source, prizes, facts.pool, warnings);
    if (facts.pool.empty() || warnings.size() > before) {
      source.refuse(0, "it lists " + std::to_string(prizes.size()) + " of " +
                           std::to_string(facts.players) +
                           " players and stops in the money, so prizes may be missing");
    }
  }
  while (prizes.back() == 0) prizes.pop_back();
  warn_if_pool_differs(source, prizes, facts.pool, warnings);
  return prizes;
}

}  // namespace payjump::io
