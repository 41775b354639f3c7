#include "io/read/hands/hand_record.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "io/read/values/numeral.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {

void HandRecord::seat(std::vector<Seat> seats, Numbers numbers) {
  if (seats.size() < 2)
    source_.ask("damaged_hand", hand_.line,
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
  if (numbers == Numbers::places && falls > 1 && *taken.rbegin() <= core::kMaxSeats)
    std::ranges::sort(seats, {}, &Seat::number);

  for (Seat& seat : seats) {
    hand_.players.push_back(numbers == Numbers::players ? core::spelled(seat.number) : seat.name);
    if (hand_.players.back() == options_.hero) hand_.hero = hand_.players.size() - 1;
    hand_.table.names.push_back(std::move(seat.name));
    hand_.table.stacks.push_back(seat.stack);
    hand_.bounties.push_back(seat.bounty);
    numbers_.push_back(seat.number);
    log_.presence.push_back(seat.presence);
  }
  hand_.table.others_unknown = hand_.table.before_posting = true;
  log_.has_cards.resize(seats.size());
  hand_.cards.resize(seats.size());
  acted_.resize(seats.size());
}

std::optional<std::size_t> HandRecord::seat_named(std::string_view name) const {
  const auto found = std::ranges::find(hand_.table.names, name);
  if (found == hand_.table.names.end()) return std::nullopt;
  return found - hand_.table.names.begin();
}

void HandRecord::button(double number) {
  const auto distance = [&](double seat) { return std::pair(seat > number, number - seat); };
  log_.button = std::ranges::min_element(numbers_, {}, distance) - numbers_.begin();
}

void HandRecord::certain_level(const Blinds& level) {
  if (!(level.big > 0) || level.small > level.big) return;
  log_.levels = {level};
  log_.level_is_certain = true;
}

void HandRecord::move(HandLog::Entry entry) {
  // partypoker says "is all-In" again on a line of its own.
  if (entry.move == Move::raise && entry.chips == 0) {
    if (!log_.entries.empty() && log_.entries.back().seat == entry.seat)
      log_.entries.back().all_in = true;
    return;
  }
  // Bovada may write one action many times over. Nobody acts twice running.
  const auto deed = [](const auto& it) { return std::tie(it.seat, it.move, it.chips); };
  if (entry.move >= Move::fold && !log_.entries.empty() && deed(log_.entries.back()) == deed(entry))
    return;
  if (entry.move > Move::fold && entry.chips > 0) returns(entry.seat);
  if (entry.move >= Move::fold) acted_[entry.seat] = true;
  entry.timed_out |= std::exchange(timed_out_, {}) == entry.seat && entry.chips == 0;
  log_.entries.push_back(entry);
}

void HandRecord::show(std::size_t seat, std::string_view cards) {
  std::string held;
  std::ranges::copy_if(cards, back_inserter(held), is_alphanumeric);
  for (std::size_t ten = 0; (ten = held.find("10")) != kNowhere;) held.replace(ten, 2, 1, 'T');
  if (held.size() >= 4 && hand_.cards[seat].empty()) hand_.cards[seat] = held;
}

void HandRecord::is_hero(std::size_t seat) {
  if (!hand_.hero && !options_.hero) hand_.hero = seat;
}

bool HandRecord::has_acted(std::optional<std::size_t> seat) const { return seat && acted_[*seat]; }

void HandRecord::leaves(std::size_t seat) {
  if (!has_acted(seat) && !has_acted(hand_.hero) && log_.presence[seat] == Presence::here)
    log_.presence[seat] = Presence::away;
}

void HandRecord::returns(std::size_t seat) {
  if (has_acted(seat) || log_.presence[seat] == Presence::here) return;
  hand_.came_back_late |= has_acted(hand_.hero);
  log_.presence[seat] = Presence::here;
}

void HandRecord::finish() {
  if (const auto doubt = replay(log_, hand_)) {
    hand_.said.push_back(source_.note("unknown_blinds", hand_.line,
                                      *doubt + ", so the blinds are left out; give `blinds`",
                                      {{"blinds"}}));
  }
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
  hand.id = std::string(bare_id(hand.id));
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
  for (std::string_view word, before; !text.empty();) {
    before = std::exchange(word, take_word(text));
    std::string date(word);
    if (date.size() < 10 || leading_digits(date) != 4 || (date[4] != '/' && date[4] != '-') ||
        date[7] != date[4])
      continue;
    date[4] = date[7] = '-';
    if (date.size() == 10) skip_prefix(text = trimmed(text), {"- "});
    std::string time = date.size() > 10 ? date.substr(11, 8) : std::string(take_word(text));
    if (!mentions(time, ":") && std::ranges::count(before, ':') == 2) time = before;  // Unibet
    date.resize(10);
    return time.size() < 7 ? date : date.append(time.size() == 7 ? " 0" : " ").append(time);
  }
  return {};
}

std::vector<std::string_view> figures_in(std::string_view text) {
  std::vector<std::string_view> figures;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != kNowhere;) {
    std::size_t end = at;
    while (end < text.size() &&
           (is_digit(text[end]) ||
            ((text[end] == ',' || text[end] == '.') && leading_digits(text.substr(end + 1)) > 0) ||
            (text[end] == ' ' && leading_digits(text.substr(end + 1)) == 3)))
      ++end;
    figures.push_back(text.substr(at, end - at));
    at = end;
  }
  return figures;
}

std::string_view bare_id(std::string_view id) {
  id = trimmed(id);
  id.remove_prefix(std::min(id.find_first_not_of('#'), id.size()));
  return trimmed(id.substr(0, id.find_last_not_of(",;:.*)-") + 1));
}

}  // namespace payjump::io
