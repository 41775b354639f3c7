#pragma once

#include <payjump/line.hpp>
#include <string>
#include <vector>

#include "io/read/hands/hand.hpp"

namespace payjump::app {

/// The hero's part in a hand.
struct HeroPlay {
  std::size_t hand = 0;  ///< Their cards' place in a chart.

  /// For each of their decisions that can be judged, the moves up to it, and then theirs.
  std::vector<Line> lines = {};

  /// Why one cannot be, or that there is none.
  std::string passed_over = {};
};

HeroPlay hero_play(const io::Hand& hand);

}  // namespace payjump::app
