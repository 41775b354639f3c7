#include "io/request/table_request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "analysis/spot/seating.hpp"
#include "analysis/spot/spot.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

std::vector<std::string> entries_of(std::string_view list, std::string_view setting) {
  if (list.starts_with('[') && Json::accept(list)) return texts_of(parse_json(list), setting);
  std::vector<std::string> entries;
  for (std::size_t commas = std::ranges::count(list, ','); entries.size() <= commas;) {
    entries.emplace_back(take_until(list, ','));
  }
  return entries;
}

}  // namespace

void TableRequest::declare_tolerance(Settings& settings) {
  settings.number("tolerance ERROR", tolerance_,
                  "The error to promise for equities, from 1e-12 to 1e-3 (default 1e-11)");
}

void TableRequest::declare_seats(Settings& settings) {
  settings.text("seats LIST", seats_, "The table's 2 to 10 seats, by number or name, as 1,4,7");
}

void TableRequest::check_settings() const {
  core::check_tolerance(tolerance());
  analysis::check_not_negative(pot(), "`pot`");
}

Seats TableRequest::table_seats(const Spot& spot) const {
  return analysis::table_seats(spot, seats_ ? seats_named(spot, *seats_, "`seats`") : Seats());
}

std::size_t seat_named(const Spot& spot, std::string_view name, std::string_view setting) {
  name = trimmed(name);
  std::size_t number = 0;
  const char* const end = name.data() + name.size();
  const bool is_number = std::from_chars(name.data(), end, number).ptr == end;
  if (is_number && number >= 1 && number <= spot.stacks.size()) return number - 1;

  const auto matches = std::count(spot.names.begin(), spot.names.end(), name);
  if (matches == 1)
    return std::find(spot.names.begin(), spot.names.end(), name) - spot.names.begin();
  if (matches > 1) {
    throw InvalidInput(fmt::format("{} has '{}', which is the name of {} seats; give a number",
                                   setting, name, matches));
  }
  throw InvalidInput(fmt::format("{} has '{}', but a seat is a number from 1 to {}{}", setting,
                                 name, spot.stacks.size(),
                                 spot.names.empty() ? "" : ", or a player's name"));
}

Seats seats_named(const Spot& spot, std::string_view list, std::string_view setting) {
  Seats seats;
  for (const std::string& entry : entries_of(list, setting)) {
    const std::size_t seat = seat_named(spot, entry, setting);
    if (std::ranges::find(seats, seat) != seats.end()) {
      throw InvalidInput(fmt::format("{} has seat {} twice", setting, seat + 1));
    }
    seats.push_back(seat);
  }
  if (seats.empty()) throw InvalidInput(fmt::format("{} has no seats", setting));
  return seats;
}

}  // namespace payjump::io
