#pragma once

#include <cstddef>
#include <vector>

#include <payjump/read.hpp>
#include <payjump/spot.hpp>
#include "io/read/source.hpp"

// From prizes as they are written to one amount for each place.

namespace payjump::io {

/// The places, from 1, that one line of a table pays alike.
struct PrizeTier {
  std::size_t first = 0;
  std::size_t last = 0;
  double prize = 0;  ///< Each player's.
  std::size_t line = 0;
};

/// The tiers may come in any order. Refuses a gap or an overlap.
std::vector<double> ladder_of(const Source& source, std::vector<PrizeTier> tiers);

/// Turns percentages, each rounded to `step`, into money. Refuses them if there is no pool, or if
/// they come to more than all of it.
void apply_prize_pool(const Source& source, std::vector<double>& ladder, double step,
                      const ReadOptions& options, DiagnosticSink sink);

/// For a ladder of amounts: tells a user who gave a pool that it has nothing to do.
void check_prize_pool_is_idle(const Source& source, const std::vector<double>& ladder,
                              const ReadOptions& options, DiagnosticSink sink);

}  // namespace payjump::io
