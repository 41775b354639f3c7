#include "io/read/hands/hand_history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/wording.hpp"
#include "io/read/bundle.hpp"
#include "io/read/hands/hand_record.hpp"
#include "io/read/hands/session.hpp"
#include "io/read/values/seat_names.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

std::vector<Hand> hands_in_file(const Source& source, const ReadOptions& options) {
  for (const auto read : {hands_in_ohh, hands_in_ipoker_xml, hands_in_phh, hands_in_text}) {
    if (std::vector<Hand> hands = read(source, options); !hands.empty()) return hands;
  }
  return {};
}

/// One file's hands stay in its order. Those of several are put in order of play, and a hand that
/// is in two of them counts once.
std::vector<Hand> hands_in_files(const Source& source, const ReadOptions& options,
                                 DiagnosticSink sink) {
  const std::vector<Source> files = files_in(source);
  if (files.empty()) return hands_in_file(source, options);
  std::vector<Hand> hands;
  std::vector<std::string> unread;
  std::set<HandKey> seen;
  for (const Source& file : files) {
    std::vector<Hand> more = hands_in_file(file, options);
    if (more.empty()) unread.push_back(cited(file.name));
    for (Hand& hand : more) {
      if (hand.id.empty() || seen.insert(key_of(hand)).second) hands.push_back(std::move(hand));
    }
  }
  if (hands.empty()) {
    source.refuse(0,
                  "it holds several files, and none is a history that is read; give chip counts as "
                  "`stacks`, and prizes as `payouts`");
  }
  if (!unread.empty()) {
    sink.add(source.note("other_files", 0,
                         fmt::format("passed over {} with no hands that are read, such as {}",
                                     core::counted(unread.size(), "file"), unread.front())));
  }
  std::vector<Hand> ordered;
  for (const std::vector<Hand*>& tournament : by_tournament(hands)) {
    for (Hand* const hand : tournament) ordered.push_back(std::move(*hand));
  }
  return ordered;
}

void keep_tournament(const Source& source, std::vector<Hand>& hands, std::string_view wanted) {
  const auto is_another = [id = bare_id(wanted)](const Hand& hand) {
    return hand.tournament != id;
  };
  if (std::ranges::all_of(hands, is_another)) {
    source.refuse(0, "it has no `tournament` " + cited(wanted) + "; `hands` lists those it has",
                  choices_of_tournament(hands));
  }
  std::erase_if(hands, is_another);
}

std::vector<Hand> numbered_hands(const Source& source, const ReadOptions& options,
                                 DiagnosticSink sink) {
  std::vector<Hand> hands = hands_in_files(source, options, sink);
  if (options.tournament && !hands.empty()) keep_tournament(source, hands, *options.tournament);
  for (std::size_t position = 0; position < hands.size(); ++position)
    hands[position].position = position;
  return hands;
}

/// Who is in the seat that `hero` names, in the oldest chosen hand that has it.
std::string hero_among(std::span<Hand> hands, const std::string& hero) {
  std::optional<InvalidInput> refusal;
  for (const Hand* hand : sound(in_order_of_play(hands))) {
    try {
      return hand->players[seat_named(hand->table, hero, "`hero`")];
    } catch (const InvalidInput& fault) {
      if (!refusal) refusal = fault;
    }
  }
  if (refusal) throw ReadError(refusal->fault());
  return hero;
}

std::optional<std::size_t> position_of_hand(std::span<const Hand> hands, std::string_view wanted) {
  wanted = bare_id(wanted);
  const auto found = std::ranges::find(hands, wanted, &Hand::id);
  if (!wanted.empty() && found != hands.end()) return found - hands.begin();
  for (std::size_t index = 0; index < hands.size(); ++index) {
    if (wanted == std::to_string(index + 1)) return index;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Hand> hands_in(const Source& source, const ReadOptions& options, DiagnosticSink sink) {
  std::vector<Hand> hands = numbered_hands(source, options, sink);
  if (hands.empty()) return hands;
  if (options.hero) {
    // Who counts as away depends on who the hero is, so the hands are read again.
    ReadOptions followed = options;
    followed.hero = hero_among(chosen_hands(source, hands, options), *options.hero);
    Diagnostics said_already;
    hands = numbered_hands(source, followed, said_already);
  }
  for (const std::vector<Hand*>& tournament : by_tournament(hands)) {
    if (!options.no_bounties) settle_bounties(sound(tournament));
    find_final_tables(sound(tournament));
  }
  return hands;
}

std::span<Hand> chosen_hands(const Source& source, std::span<Hand> hands,
                             const ReadOptions& options) {
  if (!options.hand) return hands;
  // Winamax's ids have dashes too.
  if (const auto one = position_of_hand(hands, *options.hand)) return hands.subspan(*one, 1);
  std::string_view rest = *options.hand;
  const auto first = position_of_hand(hands, take_until(rest, '-'));
  const auto last = position_of_hand(hands, rest);
  if (!first || !last) {
    source.refuse(0,
                  fmt::format("`hand` is {}, but it must be a hand's id, a position from 1 to {}, "
                              "or a run such as 1-{}",
                              cited(*options.hand), hands.size(), hands.size()),
                  {{"hand"}});
  }
  const auto [from, to] = std::minmax(*first, *last);
  return hands.subspan(from, to - from + 1);
}

Reading chosen_hand(const Source& source, std::span<Hand> hands, const ReadOptions& options) {
  const std::span<Hand> chosen = chosen_hands(source, hands, options);
  if (options.hand && chosen.size() > 1)
    source.refuse(0, "`hand` is a run of hands, but a spot is one", {{"hand"}});
  const Hand& hand = *in_order_of_play(chosen).back();
  if (hand.fault) throw ReadError(*hand.fault);
  check_players_left(hand, options.players_left);
  const std::string account = fmt::format("hand {} of {}{}", hand.position + 1, hands.size(),
                                          hand.id.empty() ? "" : ", " + cited(hand.id));
  Reading reading{hand.table, hand.said, {source.note("account", 0, account)}, {hand}};
  reading.spot.other_game = !hand.is_no_limit_holdem;
  return reading;
}

}  // namespace payjump::io
