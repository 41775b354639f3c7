// Open Hand History: one JSON object for each hand (hh-specs.handhistory.org).
#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "analysis/spot/spot.hpp"
#include "io/read/formats/json.hpp"
#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/hand_record.hpp"
#include "io/read/hands/knockouts.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

double ohh_amount(const Json& object, std::string_view key) {
  const double amount = number_at(object, key).value_or(0);
  analysis::check_not_negative(amount, cited(key));
  return amount;
}

std::string ohh_text(const Json& object, std::string_view key) {
  const Json* const value = member(object, key);
  return value == nullptr ? "" : value->is_number() ? value->dump() : text_of(*value, cited(key));
}

void read_ohh_hand(const Json& json, Hand& hand, HandRecord& record) {
  hand.id = ohh_text(json, "game_number");
  hand.time = time_in(ohh_text(json, "start_date_utc"));
  const Json* const limit = member(json, "bet_limit");
  hand.is_no_limit_holdem = is_word(ohh_text(json, "game_type"), "holdem") &&
                            (limit == nullptr || is_word(ohh_text(*limit, "bet_type"), "nl"));
  if (const Json* info = member(json, "tournament_info")) {
    hand.tournament = ohh_text(*info, "tournament_number");
    hand.is_knockout = ohh_amount(*info, "bounty_fee_amount") > 0 ||
                       ohh_amount(*info, "bounty_value_amount") > 0 ||
                       names_a_knockout(ohh_text(*info, "name")) ||
                       names_a_knockout(value_at(*info, "flags").dump());
  }

  std::vector<HandRecord::Seat> seats;
  std::map<std::string, std::string> names;
  for (const Json& player : list_of(required(json, "players"), "'players'")) {
    required(player, "starting_stack");
    seats.push_back({ohh_amount(player, "seat"), ohh_text(player, "name"),
                     ohh_amount(player, "starting_stack")});
    if (const double bounty = ohh_amount(player, "player_bounty"); bounty > 0)
      seats.back().bounty = bounty;
    if (value_at(player, "is_sitting_out") == true) seats.back().presence = Presence::out;
    names[ohh_text(player, "id")] = seats.back().name;
  }
  record.seat(std::move(seats));
  record.certain_level({ohh_amount(json, "small_blind_amount"),
                        ohh_amount(json, "big_blind_amount"), ohh_amount(json, "ante_amount")});
  if (member(json, "dealer_seat") != nullptr) record.button(ohh_amount(json, "dealer_seat"));
  if (const auto hero = names.find(ohh_text(json, "hero_player_id")); hero != names.end()) {
    if (const auto seat = record.seat_named(hero->second)) record.is_hero(*seat);
  }

  static const std::map<std::string, Move> kMoves{
      {"Post Ante", Move::ante}, {"Post SB", Move::small_blind}, {"Post BB", Move::big_blind},
      {"Fold", Move::fold},      {"Check", Move::call},          {"Call", Move::call},
      {"Bet", Move::raise},      {"Raise", Move::raise}};
  const Json* const rounds = member(json, "rounds");
  if (rounds == nullptr || list_of(*rounds, "'rounds'").empty()) return;
  for (const Json& round : *rounds) {
    if (&round != &rounds->front() && member(round, "actions") == nullptr) continue;
    for (const Json& action : list_of(required(round, "actions"), "'actions'")) {
      const auto seat = record.seat_named(names[ohh_text(action, "player_id")]);
      if (!seat) continue;
      if (const Json* const cards = member(action, "cards"))
        record.show(*seat, fmt::to_string(fmt::join(texts_of(*cards, "'cards'"), " ")));
      if (&round != &rounds->front()) continue;
      const std::string kind = ohh_text(action, "action");
      const bool all_in = value_at(action, "is_allin") == true;
      if (kMoves.contains(kind))
        record.move({*seat, kMoves.at(kind), ohh_amount(action, "amount"), all_in});
      if (kind == "Dealt Cards") record.deal_to(*seat);
    }
  }
}

}  // namespace

std::vector<Hand> hands_in_ohh(const Source& source, const ReadOptions& options) {
  std::vector<Hand> hands;
  if (!starts_as_json(source.text) ||
      !mentions(std::string_view(source.text).substr(0, 64), "\"ohh\""))
    return hands;
  const auto add = [&](const Json& json) {
    hands.push_back(recorded(source, options, {}, [&](Hand& hand, HandRecord& record) {
      read_ohh_hand(required(json, "ohh"), hand, record);
    }));
  };
  try {
    for_each_json(source.text, [&](const Json& json) {
      json.is_array() ? void(std::ranges::for_each(json, add)) : add(json);
    });
  } catch (const InvalidInput& fault) {
    source.refuse(0, fault);
  }
  return hands;
}

}  // namespace payjump::io
