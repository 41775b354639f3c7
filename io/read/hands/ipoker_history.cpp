// iPoker's sessions, in XML.
#include <algorithm>
#include <cmath>
#include <map>
#include <pugixml.hpp>

#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/hand_record.hpp"
#include "io/read/hands/knockouts.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// From "HJ C10", with the suits first. Cards that are not shown are "X X".
std::string ipoker_cards(std::string_view text) {
  std::string cards;
  for (std::string_view card; (card = take_word(text)).size() > 1;)
    cards.append(card.substr(1)).push_back(lowered(card.front()));
  return cards;
}

/// The antes and the blinds are round 0, and the play before the flop is round 1.
void read_ipoker_actions(pugi::xml_node round, HandRecord& record, const auto& amount) {
  constexpr int kAllIn = 7;
  constexpr int kRaiseTo = 23;
  static const std::map<int, Move> kMoves{
      {0, Move::fold},  {1, Move::small_blind}, {2, Move::big_blind},  {3, Move::call},
      {4, Move::call},  {5, Move::raise},       {kAllIn, Move::raise}, {9, Move::fold},
      {15, Move::ante}, {kRaiseTo, Move::raise}};
  std::multimap<int, pugi::xml_node> actions;  // they are listed by player
  for (const pugi::xml_node action : round.children("action"))
    actions.emplace(action.attribute("no").as_int(), action);
  const bool is_posting = round.attribute("no").as_int() == 0;
  for (const auto& [number, action] : actions) {
    const int type = action.attribute("type").as_int();
    const auto seat = record.seat_named(action.attribute("player").value());
    if (!seat || !kMoves.contains(type)) continue;
    const Move move = type == kAllIn && is_posting ? Move::last_chips : kMoves.at(type);
    if (is_posting && move >= Move::fold) continue;
    const double chips = type == kAllIn ? HUGE_VAL : amount(action.attribute("sum").as_string("0"));
    record.move({*seat, move, chips, type == kAllIn, type == kRaiseTo});
  }
}

/// Older sessions have no code, but end the table's name with it.
std::string ipoker_tournament(pugi::xml_node general) {
  constexpr std::size_t kShortestCode = 6;
  if (const std::string_view code = general.child_value("tournamentcode"); !code.empty())
    return std::string(code);
  const std::string_view name = bare_id(general.child_value("tablename"));
  const std::string_view code = name.substr(name.find_last_not_of("0123456789") + 1);
  return std::string(code.size() >= kShortestCode ? code : "");
}

void read_ipoker_game(const Source& source, const ReadOptions& options, pugi::xml_node game,
                      HandRecord& record) {
  const auto amount = [&](std::string_view text) { return room_amount(source, text, 0, options); };
  const pugi::xml_node general = game.child("general");
  std::map<std::string_view, std::string_view> dealt;
  for (const pugi::xml_node cards :
       game.find_child_by_attribute("round", "no", "1").children("cards"))
    dealt.emplace(cards.attribute("player").value(), cards.child_value());
  dealt.erase("");
  std::vector<HandRecord::Seat> seats;
  std::optional<double> button;
  for (const pugi::xml_node player : general.child("players").children("player")) {
    const char* const name = player.attribute("name").value();
    seats.push_back({amount(player.attribute("seat").value()), name,
                     amount(player.attribute("chips").value())});
    if (player.attribute("dealer").as_bool()) button = seats.back().number;
    if (!dealt.empty() && !dealt.contains(name)) seats.back().presence = Presence::out;
  }
  record.seat(std::move(seats));
  if (button) record.button(*button);
  for (const auto& [name, cards] : dealt) {
    const auto seat = record.seat_named(name);
    if (!seat) continue;
    record.deal_to(*seat);
    record.show(*seat, ipoker_cards(cards));
  }
  if (const auto hero = record.seat_named(game.parent().child("general").child_value("nickname")))
    record.is_hero(*hero);
  if (!general.child("smallblind").empty() && !general.child("bigblind").empty())
    record.possible_level(
        {amount(general.child_value("smallblind")), amount(general.child_value("bigblind"))});
  for (const char* const round : {"0", "1"})
    read_ipoker_actions(game.find_child_by_attribute("round", "no", round), record, amount);
}

}  // namespace

std::vector<Hand> hands_in_ipoker_xml(const Source& source, const ReadOptions& options) {
  const std::string_view start = trimmed(source.text).substr(0, 1024);
  if (!start.starts_with('<') || start.find("<session") == kNowhere) return {};
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(
      source.text.data(), source.text.size(), pugi::parse_default, pugi::encoding_utf8);
  // A session that is still open has no end tag.
  const bool is_open = parsed.status == pugi::status_end_element_mismatch &&
                       static_cast<std::size_t>(parsed.offset) + 16 > trimmed(source.text).size() &&
                       trimmed(source.text).ends_with("</game>");
  if (!parsed && !is_open) {
    const std::string_view above = std::string_view(source.text).substr(0, parsed.offset);
    source.refuse(1 + std::ranges::count(above, '\n'),
                  std::string("the hand history is bad XML: ") + parsed.description());
  }
  const pugi::xml_node root =
      document.child("root").empty() ? document.root() : document.child("root");
  std::vector<Hand> hands;
  for (const pugi::xml_node session : root.children("session")) {
    const pugi::xml_node general = session.child("general");
    const std::string name = general.child_value("tournamentname");
    const bool is_knockout =
        names_a_knockout(name) ||
        !bounty_in_buy_in(name + " Buy-in " + general.child_value("buyin")).empty();
    for (const pugi::xml_node game : session.children("game")) {
      Hand known{game.attribute("gamecode").value(),
                 time_in(game.child("general").child_value("startdate")),
                 0,
                 begins_with(general.child_value("gametype"), "holdem nl"),
                 ipoker_tournament(general),
                 is_knockout};
      hands.push_back(
          recorded(source, options, std::move(known), [&](Hand& /*hand*/, HandRecord& record) {
            read_ipoker_game(source, options, game, record);
          }));
    }
  }
  return hands;
}

}  // namespace payjump::io
