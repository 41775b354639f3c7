// The one parser of the rooms whose histories are text. rooms.hpp has their patterns.
#include <algorithm>
#include <span>

#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/hand_record.hpp"
#include "io/read/hands/knockouts.hpp"
#include "io/read/hands/rooms.hpp"
#include "io/read/values/numeral.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

struct TextLine {
  std::string_view text;
  std::size_t number = 0;
};

/// A hand's lines, in its three parts.
struct HandText {
  const Room* room = nullptr;
  std::string_view id;
  std::size_t line = 0;
  std::string heading = {};
  std::vector<TextLine> seats = {};
  std::vector<TextLine> play = {};
  std::size_t coloured_line = 0;
};

struct SeatText {
  std::string_view name;
  std::string_view stack;
  std::string_view bounty;
  std::string_view remark;  ///< "is sitting out".
};

/// Removes "Seat 4:", and returns the 4.
std::optional<double> take_seat_number(std::string_view& text) {
  std::string_view rest = text;
  if (!skip_prefix(rest, {"seat "})) return std::nullopt;
  const std::string_view number = rest.substr(0, leading_digits(rest));
  rest.remove_prefix(number.size());
  if (!skip_prefix(rest, {":"})) return std::nullopt;
  text = rest;
  return amount_in(number);
}

/// Names hold brackets too, so the stack is in the last pair that reads as one: "(5000 in chips)",
/// "(5000 in chips, $5 bounty)" or "(5000, 9€ bounty)".
std::optional<SeatText> seat_in(std::string_view text) {
  constexpr int kMostBrackets = 4;
  const std::string_view whole = text;
  for (int tried = 0; tried < kMostBrackets; ++tried) {
    const std::size_t open = text.rfind('(');
    const std::size_t close = text.find(')', open);
    if (close == kNowhere) break;
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    const std::string_view after = text.substr(close + 1);
    text = text.substr(0, open);
    const std::size_t comma = inside.find(", ");
    SeatText seat{trimmed(text), trimmed(inside.substr(0, comma)), {}, whole.substr(close + 1)};
    if (!numeral_in(seat.stack)) {
      if (has_digit(inside)) break;  // a damaged stack, and "(1)" in the name must not stand in
      continue;
    }
    // Some write the bounty after the bracket: "(5000 in chips) $5 bounty".
    std::string_view bounty = trimmed(comma == kNowhere ? after : inside.substr(comma + 2));
    const bool is_bounty =
        skip_suffix(bounty, {"bounty"}) || skip_prefix(bounty, {"bounty:", "bounty"});
    if (!is_bounty && (comma != kNowhere || (has_digit(after) && !after.starts_with(" - ")))) break;
    if (is_bounty) seat.bounty = bounty;
    return seat;
  }
  return std::nullopt;
}

/// The word after a label, or nothing.
std::string_view id_after(std::string_view text, std::string_view label) {
  if (!mentions(text, label)) return {};
  text.remove_prefix(position_of(text, label) + label.size());
  if (label.ends_with(':')) text = trimmed(text);
  return bare_id(text.substr(0, text.find_first_of(":, \t")));
}

/// A hand with its room and id, if the line is the first of one.
std::optional<HandText> hand_started_by(const TextLine& line) {
  const std::string_view text = line.text;
  const bool may_have_id =
      has_digit(text) && !begins_with(text, "seat ") && !mentions(text, " said, ");
  for (const Room& room : kRooms) {
    if (!room.opening.empty() && is_word(text, room.opening))
      return HandText{&room, {}, line.number};
    if (!may_have_id || !room.opening.empty()) continue;
    const std::size_t at = position_of(text, room.id_label);
    if (at == kNowhere || !mentions(text, room.mark)) continue;
    const std::string_view id = id_after(text, room.id_label);
    // In chat, a name and a colon come first. So they do where a heading follows a cut-off line.
    const bool is_chat = mentions(text.substr(0, std::min(at, text.find(' '))), ":") &&
                         (room.mark.empty() || time_in(text).empty());
    if (id.size() > 2 && has_digit(id) && !is_chat) return HandText{&room, id, line.number};
  }
  return {};
}

bool is_text_history(std::string_view text) {
  constexpr std::size_t kLinesSearched = 200;
  bool has_heading = false;
  for (Lines line(text); line.next() && line.number() <= kLinesSearched;) {
    std::string_view rest = line.text();
    if (take_seat_number(rest) && seat_in(rest) &&
        (has_heading || mentions_any(rest, {" in chips", " bounty)"})))
      return true;
    has_heading = has_heading || hand_started_by({line.text()});
  }
  return false;
}

std::vector<HandText> texts_of_hands(std::string_view text) {
  std::vector<HandText> hands(1);
  bool seating = true;
  for (Lines lines(text); lines.next();) {
    const TextLine line{lines.text(), lines.number()};
    const Room* const room = hands.back().room;
    if (room != nullptr && !room->opening.empty() && hands.back().seats.empty()) {
      if (hands.back().id.empty()) hands.back().id = id_after(line.text, room->id_label);
    } else if (auto next = hand_started_by(line);
               next && (hands.back().seats.empty() || next->id != hands.back().id)) {
      if (hands.back().seats.empty()) hands.pop_back();  // some rooms head a hand twice
      hands.push_back(std::move(*next));
      seating = true;
    }
    HandText& hand = hands.back();
    if (line.text.find('\x1B') != kNowhere) hand.coloured_line = line.number;
    if (std::string_view rest = line.text; seating && take_seat_number(rest)) {
      hand.seats.push_back(line);
    } else if (hand.seats.empty()) {
      hand.heading.append(line.text).append(" ");
    } else {
      seating &= !line.text.starts_with("**");  // the summary lists the seats again
      hand.play.push_back(line);
    }
  }
  // partypoker announces a hand before it is dealt.
  if (hands.back().seats.empty() && mentions(hands.back().heading, " starts.")) hands.pop_back();
  return hands;
}

/// What follows the room's label, or the number after the first of kTournamentLabels that has one.
std::string tournament_in(std::string_view heading, const Room* room) {
  if (room != nullptr && !room->tournament_label.empty())
    return std::string(id_after(heading, room->tournament_label));
  for (const std::string_view label : kTournamentLabels) {
    for (std::string_view rest = heading; mentions(rest, label);) {
      rest = trimmed(rest.substr(position_of(rest, label) + label.size()));
      const std::size_t digits = leading_digits(rest);
      // A name may have brackets too, but Winamax's id is followed by the table's.
      if (digits > 0 && (label != "(" || rest.substr(digits).starts_with(")#")))
        return std::string(rest.substr(0, digits));
    }
  }
  return {};
}

Presence presence_in(std::string_view remark) {
  if (mentions(remark, "out of hand")) return Presence::out;
  return mentions(remark, "sitting out") ? Presence::away : Presence::here;
}

/// Betclic starts a move with "19:12:05 - ".
std::string_view without_clock(std::string_view text) {
  constexpr std::size_t kClock = 8;
  const bool has_clock =
      leading_digits(text) == 2 && text.find(':') == 2 && text.find(" - ") == kClock;
  return has_clock ? trimmed(text.substr(kClock + 2)) : text;
}

const Verb* take_verb(std::string_view& text, std::span<const Verb> verbs) {
  const auto verb = std::ranges::find_if(
      verbs, [&](const Verb& one) { return skip_whole_word(text, {one.words}); });
  return verb == verbs.end() ? nullptr : &*verb;
}

class TextHandReader {
 public:
  TextHandReader(const Source& source, const ReadOptions& options, const Room& room, Hand& hand,
                 HandRecord& record)
      : source_(source), options_(options), room_(room), hand_(hand), record_(record) {}

  void read_seats(const HandText& text) {
    // They would hide a seat or a post.
    if (text.coloured_line > 0)
      source_.refuse(text.coloured_line, "it holds a terminal's colour codes; take them out");
    std::vector<HandRecord::Seat> seats;
    bool in_money = false;
    std::optional<double> button;
    std::string hero;
    for (auto [rest, line] : text.seats) {
      const auto has = [whole = rest](std::string_view mark) {
        return !mark.empty() && mentions(whole, mark);
      };
      const double number = take_seat_number(rest).value();
      if (is_word(rest, "empty") || rest.ends_with("to play after the button") ||
          rest.ends_with("( new player )"))
        continue;
      const auto seat = seat_in(rest);
      if (!seat)
        source_.ask("damaged_hand", line,
                    cited(rest) + " shows no stack; choose another hand with `hand`", {{"hand"}});
      seats.push_back({number, std::string(seat->name), amount(seat->stack, line), std::nullopt,
                       line, presence_in(seat->remark)});
      if (!seat->bounty.empty() && !options_.no_bounties)
        seats.back().bounty = amount(seat->bounty, line);
      in_money |= numeral_in(seat->stack).value().measure == Measure::money;
      if (has(room_.button_mark)) button = number;
      if (has(room_.hero_mark)) hero = seat->name;
    }
    using Numbers = HandRecord::Numbers;
    record_.seat(std::move(seats), room_.names_are_positions ? Numbers::players
                                   : room_.posts_are_known   ? Numbers::places
                                                             : Numbers::unknown);
    if (button) record_.button(*button);
    if (const auto seat = record_.seat_named(hero); seat && !hero.empty()) record_.is_hero(*seat);
    if (in_money && text.room != nullptr &&
        !mentions_any(text.heading, {"tourn", "trny", "mode: spin"}))
      hand_.said.push_back(source_.warning("cash_game", text.line,
                                           "the stacks are in money, so this may be a cash game"));
  }

  void read_signs_of_a_knockout(const HandText& text) {
    const std::string_view bounty = bounty_in_buy_in(text.heading);
    hand_.is_knockout = !bounty.empty() || names_a_knockout(text.heading) ||
                        std::ranges::any_of(text.play, pays_a_bounty, &TextLine::text);
    // It is only what each bounty starts at, and nothing says whether they grow.
    if (bounty.empty() || options_.bounties || options_.no_bounties ||
        std::ranges::any_of(hand_.bounties, [](const auto& one) { return one.has_value(); }))
      return;
    const std::string each(bounty);
    hand_.said.push_back(source_.note(
        "bounty_in_buy_in", text.line,
        "the buy-in has a bounty of " + each + "; in a plain knockout, that is everyone's",
        {{"bounties", each}}));
  }

  /// "Seat #3 is the button".
  void read_button(std::string_view heading) {
    const std::size_t end = position_of(heading, " is the button");
    if (end == kNowhere) return;
    heading = heading.substr(0, end);
    if (const auto number = amount_in(bare_id(heading.substr(heading.rfind(' ') + 1))))
      record_.button(*number);
  }

  /// Every "200/400", of which the posts show the true one.
  void read_levels(std::string_view heading) {
    const std::vector<std::string_view> figures = figures_in(heading);
    for (std::size_t at = 1; at < figures.size(); ++at) {
      const std::string_view between(figures[at - 1].end(), figures[at].begin());
      if (between.size() > 6 || !mentions(between, "/") || !numeral_in(figures[at - 1]) ||
          !numeral_in(figures[at]))
        continue;
      const double small = amount(figures[at - 1], 0);
      const double big = amount(figures[at], 0);
      if (small >= big || big > 3 * small || figures[at].starts_with('0')) continue;
      record_.possible_level({small, big});
      // A limit game's heading has its bets, of which the smaller is the big blind.
      if (!hand_.is_no_limit_holdem) record_.possible_level({small / 2, small});
    }
  }

  void read_play(std::span<const TextLine> play) {
    bool before_flop = true;
    for (const auto& [text, line] : play) {
      std::string_view rest = without_clock(text);
      const bool is_summary = take_seat_number(rest).has_value();
      const bool is_deal = skip_prefix(rest, {"dealt to ", "dealt in "});
      auto seat = is_deal ? record_.seat_named(rest) : std::nullopt;
      if (seat) rest = {};
      if (!seat) seat = take_name(rest);
      if (!seat && skip_prefix(rest, {"player "})) seat = take_name(rest);
      // What follows a colon may be chat.
      const bool is_news =
          seat && !rest.empty() && !trimmed({text.begin(), rest.begin()}).ends_with(':');
      if (room_.names_are_positions) skip_prefix(rest, {":"});
      if (is_news) read_finish(rest);
      if (seat) read_cards(*seat, rest, is_deal, is_summary);
      if (!before_flop || is_summary || is_deal) continue;
      if (seat) {
        read_presence(*seat, rest);
        read_move(*seat, rest, line);
      } else if (text.starts_with("**") || text.starts_with("--")) {
        is_dealt_ |= mentions(text, "hole cards");
        before_flop = !mentions_any(text, {" flop", " draw", "4th street", "summary", "show"});
      } else if (begins_with(text, "blinds(") || begins_with(text, "blinds-antes(")) {
        // partypoker once wrote no posts, but the level again: "Blinds-Antes(200/400 -50)".
        std::vector<std::string_view> posts = figures_in(text);
        posts.resize(3, "0");
        record_.certain_level(
            {amount(posts[0], line), amount(posts[1], line), amount(posts[2], line)});
      }
    }
  }

 private:
  [[nodiscard]] double amount(std::string_view text, std::size_t line) const {
    return room_amount(source_, text, line, options_);
  }

  /// The longest, as one name may start with another.
  std::optional<std::size_t> take_name(std::string_view& text) const {
    const std::vector<std::string>& names = hand_.table.names;
    std::optional<std::size_t> found;
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
      const std::size_t size = names[seat].size();
      if (size < text.size() && text.starts_with(names[seat]) &&
          (text[size] == ':' || text[size] == ' ') && (!found || size > names[*found].size()))
        found = seat;
    }
    if (found) text = trimmed(text.substr(names[*found].size() + 1));
    return found;
  }

  /// Cards that are dealt, shown or mucked.
  void read_cards(std::size_t seat, std::string_view text, bool is_deal, bool is_summary) {
    is_deal |= skip_prefix(text, {"card dealt to a spot"}) ||
               (!room_.opening.empty() && text.starts_with('['));
    if (is_deal) record_.deal_to(seat);
    for (const std::string_view word : {"showed [", "mucked ["}) {
      if (is_summary && mentions(text, word)) text.remove_prefix(position_of(text, word));
    }
    if (!is_deal && !skip_prefix(text, {"shows", "showed", "mucked", "mucks"})) return;
    if (!text.starts_with('[')) return;
    record_.show(seat, take_until(text, ']'));
    if (is_deal && room_.hero_mark.empty()) record_.is_hero(seat);
  }

  void read_presence(std::size_t seat, std::string_view text) {
    if (skip_prefix(text, {"is sitting out", "sits out", "sit out"})) record_.leaves(seat);
    if (skip_prefix(text, {"has returned", "is back", "re-join"})) record_.returns(seat);
    if (skip_prefix(text, {"has timed out", "timed out", "did not respond", "could not respond"}) ||
        mentions_any(text, {"(timeout)", "disconnect)", "disconnected)"}))
      record_.times_out(seat);
    if (is_word(text, "has the button")) record_.button_at(seat);
  }

  /// "finished the tournament in 4th place", "finished in 4." or "Ranking 4".
  void read_finish(std::string_view text) {
    if (!skip_prefix(text,
                     {"finished the tournament in ", "finished in ", "finished ", "ranking "}))
      return;
    if (leading_digits(text) == 0) return;
    std::string place;
    std::ranges::copy_if(figures_in(text).front(), back_inserter(place), is_digit);
    hand_.last_place = std::max(hand_.last_place, place_number_in(place));
  }

  void read_move(std::size_t seat, std::string_view text, std::size_t line) {
    const Verb* verb = take_verb(text, room_.verbs);
    const bool posts_all = verb != nullptr && verb->move == Move::raise && !is_dealt_;
    if (verb == nullptr) verb = take_verb(text, kVerbs);
    if (verb == nullptr) return;
    const std::vector<std::string_view> figures = figures_in(verb->move == Move::fold ? "" : text);
    if (!figures.empty() && !numeral_in(figures.back())) return;  // chat
    const bool raises_to =
        verb->move == Move::raise && (begins_with(text, "to ") || mentions(text, " to "));
    const double chips =
        figures.empty() ? 0 : amount(raises_to ? figures.back() : figures.front(), line);
    record_.move({seat, posts_all ? Move::last_chips : verb->move, chips,
                  mentions_any(text, {"all-in", "all in"}), raises_to});
  }

  const Source& source_;
  const ReadOptions& options_;
  const Room& room_;
  Hand& hand_;
  HandRecord& record_;
  bool is_dealt_ = false;
};

}  // namespace

std::vector<Hand> hands_in_text(const Source& source, const ReadOptions& options) {
  constexpr std::size_t kMostSeatsInPlay = 23;
  std::vector<Hand> hands;
  if (!is_text_history(source.text)) return hands;
  for (const HandText& text : texts_of_hands(source.text)) {
    const auto says = [&](Words words) { return mentions_any(text.heading, words); };
    const bool is_holdem = says({"hold'em", "hold’em", "holdem", "nlh"}) &&
                           !says({"omaha", "6+ hold", "short deck"}) &&
                           (!says({"limit", "(fl)", "(pl)", "fl texas", "pl texas"}) ||
                            says({"no limit", "no-limit"}));
    Hand known{std::string(text.id), time_in(text.heading), text.line, is_holdem,
               tournament_in(text.heading, text.room)};
    hands.push_back(
        recorded(source, options, std::move(known), [&](Hand& hand, HandRecord& record) {
          const Room room = text.room != nullptr ? *text.room : Room();
          TextHandReader reader(source, options, room, hand, record);
          reader.read_seats(text);
          reader.read_signs_of_a_knockout(text);
          if (!room.posts_are_known || text.seats.size() > kMostSeatsInPlay) return;
          reader.read_levels(text.heading);
          reader.read_button(text.heading);
          reader.read_play(text.play);
        }));
  }
  return hands;
}

}  // namespace payjump::io
