// iPoker's sessions, in XML.
#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <set>

#include "io/read/hands/hand_history.hpp"
#include "io/read/hands/hand_record.hpp"
#include "io/read/hands/knockouts.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

void read_ipoker_game(const Source& source, const ReadOptions& options, pugi::xml_node game,
                      HandRecord& record) {
  const auto amount = [&](std::string_view text) { return room_amount(source, text, 0, options); };
  const pugi::xml_node general = game.child("general");
  std::set<std::string_view> dealt;
  for (const pugi::xml_node cards :
       game.find_child_by_attribute("round", "no", "1").children("cards"))
    dealt.insert(cards.attribute("player").value());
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
  for (const std::string_view name : dealt) {
    if (const auto seat = record.seat_named(name)) record.deal_to(*seat);
  }
  if (!general.child("smallblind").empty() && !general.child("bigblind").empty())
    record.possible_level(
        {amount(general.child_value("smallblind")), amount(general.child_value("bigblind"))});

  static const std::map<int, Move> kPosts{
      {1, Move::small_blind}, {2, Move::big_blind}, {15, Move::ante}};
  std::multimap<int, pugi::xml_node> actions;  // they are listed by player
  for (const pugi::xml_node action : game.child("round").children("action"))
    actions.emplace(action.attribute("no").as_int(), action);
  for (const auto& [number, action] : actions) {
    const auto post = kPosts.find(action.attribute("type").as_int());
    const auto seat = record.seat_named(action.attribute("player").value());
    if (seat && post != kPosts.end())
      record.move({*seat, post->second, amount(action.attribute("sum").value())});
  }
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
                 general.child_value("tournamentcode"),
                 is_knockout};
      hands.push_back(recorded(source, std::move(known), [&](Hand& /*hand*/, HandRecord& record) {
        read_ipoker_game(source, options, game, record);
      }));
    }
  }
  return hands;
}

}  // namespace payjump::io
