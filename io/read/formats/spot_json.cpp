#include "io/read/formats/spot_json.hpp"

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "io/text/scanning.hpp"
#include "io/write/json_writer.hpp"

namespace payjump::io {
namespace {

constexpr int kSpotVersion = 1;

void check_keys(const JsonValue& object, std::string_view name, Words known) {
  for (const auto& member : object.members(name)) {
    const std::string& key = member.first;
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    const auto* nearest = std::min_element(known.begin(), known.end(), [&](auto a, auto b) {
      return edit_distance(key, a) < edit_distance(key, b);
    });
    std::string_view meant = *nearest;
    if (mentions(key, "prize") && name == "a spot") meant = "payouts";
    if (mentions(key, "chip") && name == "a spot") meant = "stacks";
    throw InvalidInput(std::string(name) + " has no key " + cited(key) + "; the nearest is " +
                       cited(meant));
  }
}

void check_spot_version(const JsonValue& json) {
  const JsonValue* const version = json.find("version");
  if (version == nullptr || version->number("'version'") == kSpotVersion) return;
  throw InvalidInput("the spot is of version " + core::spelled(version->number("'version'")) +
                     ", but this payjump reads version 1; a later release may read it");
}

UnseenOthers unseen_from_json(const JsonValue& json) {
  check_keys(json, "'others'", {"players", "average", "spread"});
  const auto required = [&](std::string_view key) {
    if (const JsonValue* value = json.find(key)) return value->number(cited(key));
    throw InvalidInput("'others' needs " + cited(key) +
                       R"(, as in {"players": 491, "average": 52000})");
  };
  const double players = required("players");
  if (!(players >= 0 && players <= core::kMaxPlayers) || players != std::floor(players)) {
    throw InvalidInput("'others' has " + core::spelled(players) +
                       " players, but that must be a whole number from 0 to " +
                       core::grouped(core::kMaxPlayers));
  }
  UnseenOthers unseen{static_cast<std::size_t>(players), required("average")};
  if (json.find("spread") != nullptr) unseen.spread = required("spread");
  return unseen;
}

void read_others(const JsonValue& json, Spot& spot) {
  if (json.is_object()) {
    const UnseenOthers unseen = unseen_from_json(json);
    if (unseen.players > 0) spot.unseen = unseen;
  } else if (json.is_text() && json.text("'others'") == "unknown") {
    spot.others_unknown = true;
  } else {
    spot.others = json.numbers("'others'");
  }
}

Spot spot_less_outcomes(const JsonValue& json) {
  check_spot_version(json);
  check_keys(json, "a spot",
             {"stacks", "payouts", "names", "stacks_before", "others", "bounties", "others_bounty",
              "progressive", "outcomes", "winners", "version"});
  const auto list = [&](std::string_view key) {
    const JsonValue* const value = json.find(key);
    return value == nullptr ? std::vector<double>() : value->numbers(cited(key));
  };
  Spot spot;
  spot.stacks = list("stacks");
  spot.payouts = list("payouts");
  spot.stacks_before = list("stacks_before");
  spot.bounties = list("bounties");
  if (const auto* value = json.find("names")) spot.names = value->texts("'names'");
  if (const auto* value = json.find("others")) read_others(*value, spot);
  if (const auto* value = json.find("others_bounty"))
    spot.others_bounty = value->number("'others_bounty'");
  if (const auto* value = json.find("progressive"))
    spot.progressive = value->number("'progressive'");
  return spot;
}

std::vector<std::size_t> winners_from_json(const JsonValue& json) {
  std::vector<std::size_t> winners;
  for (const double seat : json.numbers("one of 'winners'")) {
    if (!(seat >= 1 && seat <= core::kMaxSeats) || seat != std::floor(seat)) {
      throw InvalidInput("'winners' has " + core::spelled(seat) +
                         ", but each must be a seat from 1 to 10");
    }
    winners.push_back(static_cast<std::size_t>(seat) - 1);
  }
  return winners;
}

}  // namespace

Spot spot_from_json(const JsonValue& json) {
  if (json.find("outcomes") != nullptr || json.find("winners") != nullptr) {
    throw InvalidInput("only a line of map --batch has 'outcomes' and 'winners'; use --outcomes");
  }
  return spot_less_outcomes(json);
}

SpotLine spot_line_from_json(const JsonValue& json) {
  SpotLine line;
  line.spot = spot_less_outcomes(json);
  if (const auto* outcomes = json.find("outcomes")) line.outcomes = outcomes_from_json(*outcomes);
  if (const auto* winners = json.find("winners")) {
    for (const JsonValue& row : winners->list("'winners'"))
      line.winners.push_back(winners_from_json(row));
    if (!line.outcomes || line.winners.size() != line.outcomes->size()) {
      throw InvalidInput("'winners' must have one list of seats for each of the line's 'outcomes'");
    }
  }
  return line;
}

OutcomeRows outcomes_from_json(const JsonValue& json) {
  OutcomeRows rows;
  for (const JsonValue& row : json.list("'outcomes'")) rows.push_back(row.numbers("an outcome"));
  return rows;
}

void write_spot_json(Output& out, const Spot& spot) {
  JsonWriter json(out);
  const auto list = [&](std::string_view key, const std::vector<double>& values) {
    if (!values.empty()) json.key(key).numbers(values);
  };
  json.begin_object().key("version").integer(kSpotVersion);
  json.key("stacks").numbers(spot.stacks).key("payouts").numbers(spot.payouts);
  if (!spot.names.empty()) json.key("names").texts(spot.names);
  list("stacks_before", spot.stacks_before);
  list("others", spot.others);
  if (spot.unseen) {
    json.key("others").begin_object().key("players").integer(spot.unseen->players);
    json.key("average").number(spot.unseen->average).key("spread").number(spot.unseen->spread);
    json.end_object();
  }
  if (spot.others_unknown) json.key("others").text("unknown");
  list("bounties", spot.bounties);
  if (spot.others_bounty) json.key("others_bounty").number(spot.others_bounty);
  if (spot.progressive) json.key("progressive").number(spot.progressive);
  json.end_object();
}

}  // namespace payjump::io
