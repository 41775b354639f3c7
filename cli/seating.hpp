#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/hand/valued_table.hpp"
#include "io/spot.hpp"

namespace payjump::cli {

/// Positions among a spot's stacks, from 0.
using Seats = std::vector<std::size_t>;

/// The seat that a number from 1, or else a name, stands for. `option` is for messages.
std::size_t seat_named(const io::Spot& spot, std::string_view name, std::string_view option);

/// The same for a list with commas, in which no seat may come twice.
Seats seats_named(const io::Spot& spot, std::string_view list, std::string_view option);

/// The 2 to 10 seats that --seats lists, or if it is not given, all of the spot's.
Seats table_seats(const io::Spot& spot, const std::optional<std::string>& listed);

/// Warns of what the spot says that a hand between these seats cannot use.
void warn_of_odd_seating(const io::Spot& spot, const Seats& seats, double pot,
                         io::Warnings& warnings);

/// Prepares those seats, with everyone else standing still. They have put in equal parts of `pot`.
analysis::ValuedTable seated_table(const io::Spot& spot, const Seats& seats, double pot,
                                   const TableOptions& options);

}  // namespace payjump::cli
