#include "cli/seating.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <payjump/error.hpp>
#include <utility>

#include "core/amounts.hpp"
#include "core/limits.hpp"
#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "io/text/scanning.hpp"

namespace payjump::cli {
namespace {

/// A spot's players, parted into a table and the rest.
struct PartedField {
  std::vector<double> seats;
  std::vector<double> rest;
  std::vector<double> seat_bounties;
  double rest_bounties = 0;
};

PartedField parted(const io::Spot& spot, const Seats& seats, double pot) {
  PartedField field{.seats = std::vector<double>(seats.size()),
                    .rest = io::other_stacks(spot),
                    .seat_bounties = std::vector<double>(seats.size())};
  std::vector<double> rest_bounties{core::summarize(field.rest).positive *
                                    spot.others_bounty.value_or(0)};
  for (std::size_t player = 0; player < spot.stacks.size(); ++player) {
    const std::size_t seat = std::find(seats.begin(), seats.end(), player) - seats.begin();
    const double stack = spot.stacks[player] + (seat < seats.size() ? pot / seats.size() : 0);
    const double bounty = spot.bounties.empty() ? 0 : spot.bounties[player];
    if (stack == 0 && bounty > 0) {
      throw InvalidInput(fmt::format(
          "seat {} starts the hand with a bounty and no chips: make that bounty 0, and add what "
          "stays in play to its winner's",
          player + 1));
    }
    if (seat < seats.size()) {
      field.seats[seat] = stack;
      field.seat_bounties[seat] = bounty;
    } else {
      field.rest.push_back(stack);
      rest_bounties.push_back(bounty);
    }
  }
  field.rest_bounties = core::total(rest_bounties);
  return field;
}

}  // namespace

std::size_t seat_named(const io::Spot& spot, std::string_view name, std::string_view option) {
  name = io::trimmed(name);
  std::size_t number = 0;
  const char* const end = name.data() + name.size();
  const bool is_number = std::from_chars(name.data(), end, number).ptr == end;
  if (is_number && number >= 1 && number <= spot.stacks.size()) return number - 1;

  const auto matches = std::count(spot.names.begin(), spot.names.end(), name);
  if (matches == 1)
    return std::find(spot.names.begin(), spot.names.end(), name) - spot.names.begin();
  if (matches > 1) {
    throw InvalidInput(fmt::format("{} has '{}', which is the name of {} seats; give a number",
                                   option, name, matches));
  }
  throw InvalidInput(fmt::format("{} has '{}', but a seat is a number from 1 to {}{}", option, name,
                                 spot.stacks.size(),
                                 spot.names.empty() ? "" : ", or a player's name"));
}

Seats seats_named(const io::Spot& spot, std::string_view list, std::string_view option) {
  Seats seats;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    const std::size_t seat = seat_named(spot, list.substr(start, end - start), option);
    if (std::find(seats.begin(), seats.end(), seat) != seats.end()) {
      throw InvalidInput(fmt::format("{} has seat {} twice", option, seat + 1));
    }
    seats.push_back(seat);
    start = end + 1;
  }
  return seats;
}

Seats table_seats(const io::Spot& spot, const std::optional<std::string>& listed) {
  Seats seats(spot.stacks.size());
  std::iota(seats.begin(), seats.end(), 0);
  if (listed) seats = seats_named(spot, *listed, "--seats");
  if (seats.size() >= core::kMinSeats && seats.size() <= core::kMaxSeats) return seats;

  const bool can_pick = !listed && seats.size() > core::kMaxSeats;
  throw InvalidInput(fmt::format("{} has {}, but a table has 2 to 10 seats{}",
                                 listed ? "--seats" : "the spot",
                                 core::counted(seats.size(), listed ? "seat" : "stack"),
                                 can_pick ? "; pick them with --seats, as in --seats 1,4,7" : ""));
}

void warn_of_odd_seating(const io::Spot& spot, const Seats& seats, double pot,
                         io::Warnings& warnings) {
  if (!spot.stacks_before.empty()) {
    warnings.emplace_back(
        "stacks_before is not used: the hand to be priced starts from the stacks");
  }
  for (std::size_t player = 0; pot > 0 && player < spot.stacks.size(); ++player) {
    if (spot.stacks[player] > 0 || std::count(seats.begin(), seats.end(), player) > 0) continue;
    warnings.push_back(
        fmt::format("seat {} has no chips and counts as busted, not as all in; map --outcomes "
                    "prices a pot with more than two in it",
                    player + 1));
    break;
  }
}

analysis::ValuedTable seated_table(const io::Spot& spot, const Seats& seats, double pot,
                                   const TableOptions& options) {
  PartedField field = parted(spot, seats, pot);
  std::optional<Bounties> bounties;
  if (!spot.bounties.empty()) {
    const std::size_t live = core::summarize(field.rest).positive;
    const double average = live == 0 ? 0 : field.rest_bounties / live;
    bounties.emplace(std::move(field.seat_bounties), average, spot.progressive.value());
  }
  return {field.seats, field.rest, Payouts(spot.payouts), bounties, options};
}

}  // namespace payjump::cli
