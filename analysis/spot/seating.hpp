#pragma once

#include <payjump/spot.hpp>

#include "analysis/hand/icm_leaf.hpp"

namespace payjump::analysis {

/// `chosen`, or all of the spot's seats if there are none. Throws InvalidInput unless those are 2
/// to 10 different ones.
Seats table_seats(const Spot& spot, const Seats& chosen);

/// Those of them that are dealt in.
Seats dealt_seats(const Spot& spot, const Seats& chosen);

/// Says what of the spot a hand between these seats cannot use, and refuses a third seat that may
/// be in the pot.
void check_seating(const Spot& spot, const Seats& seats, double pot, DiagnosticSink sink);

/// Parts the field into those seats, which have put in equal parts of `pot`, and everyone else. It
/// checks the spot, as above too.
Seating seating_of(const Spot& spot, const Seats& chosen, double pot, DiagnosticSink sink);

/// What is still played for, over the chips in play: the prizes left, less what everyone is sure
/// of, and the bounties. It is 0 once every prize is the same.
double money_per_chip(const Seating& seating, const std::vector<double>& payouts);

}  // namespace payjump::analysis
