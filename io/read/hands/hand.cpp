#include "io/read/hands/hand.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/wording.hpp"
#include "io/read/values/numeral.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {

void HandRecord::seat(std::vector<Seat> seats, bool in_order) {
  constexpr double kMostSeats = 10;
  if (seats.size() < 2)
    source_.refuse(hand_.line,
                   "the hand is cut short before its seats end; choose another with `hand`",
                   {{"hand"}});
  std::set<double> taken;
  std::size_t falls = 0;
  for (std::size_t index = 0; index < seats.size(); ++index) {
    const Seat& seat = seats[index];
    if (!taken.insert(seat.number).second)
      source_.refuse(seat.line,
                     "seat " + core::spelled(seat.number) + " is taken twice in one hand");
    falls += seats[(index + 1) % seats.size()].number < seat.number ? 1 : 0;
  }
  // A list may start anywhere, but must go round the table. Larger numbers are the players' own.
  if (in_order && falls > 1 && *taken.rbegin() <= kMostSeats)
    std::ranges::sort(seats, {}, &Seat::number);

  const bool has_bounties =
      !options_.no_bounties &&
      std::ranges::any_of(seats, [](const Seat& seat) { return seat.bounty.has_value(); });
  for (Seat& seat : seats) {
    if (has_bounties && !seat.bounty)
      source_.refuse(
          seat.line,
          "this seat has no bounty, though others have; fill it in, or give `no_bounties`",
          {{"no_bounties", "true"}});
    hand_.table.names.push_back(std::move(seat.name));
    hand_.table.stacks.push_back(seat.stack);
    numbers_.push_back(seat.number);
    if (has_bounties) hand_.table.bounties.push_back(seat.bounty.value());
  }
  hand_.table.others_unknown = hand_.table.before_posting = true;
  posted_.resize(seats.size());
}

std::optional<std::size_t> HandRecord::seat_named(std::string_view name) const {
  const auto found = std::ranges::find(hand_.table.names, name);
  if (found == hand_.table.names.end()) return std::nullopt;
  return found - hand_.table.names.begin();
}

void HandRecord::move(std::size_t seat, Move move, double chips, bool all_in) {
  Posted& posted = posted_[seat];
  const double behind = hand_.table.stacks[seat] - posted.ante - posted.bet;
  // partypoker says "is all-In" again on a line of its own.
  if (move == Move::raise && chips == 0) {
    if (!hand_.actions.empty() && hand_.actions.back().seat == seat)
      hand_.actions.back().all_in = true;
    return;
  }
  all_in = move != Move::fold && (all_in || chips >= behind);
  chips = std::clamp(chips, 0.0, std::max(behind, 0.0));
  (move == Move::ante ? posted.ante : posted.bet) += chips;
  if (move == Move::small_blind && !small_) small_ = Blind{seat, chips, all_in};
  if (move == Move::big_blind && !big_) big_ = Blind{seat, chips, all_in};
  if (move >= Move::fold) hand_.actions.push_back({seat, move, posted.bet, all_in});
}

void HandRecord::settle_blinds(const Blind& big) {
  const std::size_t seats = posted_.size();
  Blinds blinds{small_ ? small_->chips : 0, big.chips};
  if (big.is_short || (small_ && small_->is_short)) {
    const auto shows = [](const Blind& blind, double level) {
      return blind.is_short ? blind.chips <= level : blind.chips == level;
    };
    const auto level = std::ranges::find_if(levels, [&](const auto& stated) {
      return shows(big, stated[1]) && (!small_ || shows(*small_, stated[0]));
    });
    if (level != levels.end()) {
      blinds = {small_ ? (*level)[0] : 0, (*level)[1]};
    } else if (big.is_short) {
      return warn("the big blind is all in, and no line says how large it is; give `blinds`");
    }
  }
  if (blinds.small > blinds.big)
    return warn("the small blind is more than the big one; give `blinds`");
  const std::size_t before_big = (big.seat + seats - 1) % seats;
  if (!small_) warn("nobody posts a small blind, so it is read as 0");
  if (small_ && small_->seat != before_big)
    warn(cited(hand_.table.names[before_big]) +
         " sits between the blinds, and is read as the small blind");

  const auto paying =
      std::ranges::count_if(posted_, [](const Posted& seat) { return seat.ante > 0; });
  const double ante = std::ranges::max(posted_, {}, &Posted::ante).ante;
  (paying == 1 ? blinds.big_blind_ante : blinds.ante) = ante;
  if (paying == 1 && posted_[big.seat].ante == 0)
    warn("one seat antes for all, and that is read as the big blind's ante");
  hand_.table.blinds = blinds;
  // The button may be on an empty seat, so it is placed by the blinds.
  hand_.table.button = seats == 2 ? before_big : (before_big + seats - 1) % seats;
}

void HandRecord::state(const Blinds& blinds, double button) {
  if (big_ || !(blinds.big > 0) || blinds.small > blinds.big) return;
  hand_.table.blinds = blinds;
  // On an empty seat, it counts as the player's before it.
  const auto distance = [&](double number) { return std::pair(number > button, button - number); };
  hand_.table.button = std::ranges::min_element(numbers_, {}, distance) - numbers_.begin();
}

void HandRecord::finish() {
  if (big_ && (big_->chips > 0 || big_->is_short)) settle_blinds(*big_);
  if (hand_.is_knockout && hand_.table.bounties.empty() && !options_.bounties &&
      !options_.no_bounties) {
    warn(
        "this is a knockout, but its seats show no bounties; give them with `bounties`, or give "
        "`no_bounties` to price the prizes alone");
  }
}

void HandRecord::warn(const std::string& message) {
  hand_.said.push_back(source_.warning(message, hand_.line, message));
}

Hand recorded(const Source& source, const ReadOptions& options, Hand hand,
              const std::function<void(Hand&, HandRecord&)>& read) {
  try {
    HandRecord record(source, options, hand);
    read(hand, record);
    record.finish();
  } catch (const ReadError& fault) {
    hand.fault = fault;
  } catch (const InvalidInput& fault) {
    hand.fault = ReadError(Diagnostic(fault.fault()).at(source.name, hand.line));
  }
  return hand;
}

double room_amount(const Source& source, std::string_view text, std::size_t line,
                   const ReadOptions& options) {
  if (const auto numeral = numeral_in(text); numeral && !numeral->negative) {
    const bool point_groups =
        numeral->fits(',') && numeral->exponent == 0 && mentions(numeral->figures, ".");
    const char decimal = options.decimal.value_or(point_groups || !numeral->fits('.') ? ',' : '.');
    if (const auto value =
            numeral->fits(decimal) ? numeral->value(decimal) : numeral->value_alone())
      return *value;
  }
  source.refuse(line, cited(text) + " is not an amount of 0 or more");
}

std::string time_in(std::string_view text) {
  while (!text.empty()) {
    std::string date(take_word(text));
    if (date.size() < 10 || leading_digits(date) != 4 || (date[4] != '/' && date[4] != '-') ||
        date[7] != date[4])
      continue;
    date[4] = date[7] = '-';
    const std::string time = date.size() > 10 ? date.substr(11, 8) : std::string(take_word(text));
    date.resize(10);
    return time.size() < 7 ? date : date.append(time.size() == 7 ? " 0" : " ").append(time);
  }
  return {};
}

}  // namespace payjump::io
