#pragma once

#include <payjump/spot.hpp>
#include <vector>

#include "io/read/hands/hand.hpp"

namespace payjump::io {

/// What one file or list gave.
struct Reading {
  Spot spot;
  Diagnostics said = {};

  Diagnostics account = {};  ///< Notes on how it was read, which only `spot` shows.

  std::vector<Hand> hands = {};  ///< The one that gave the stacks, or all where all were asked for.
};

std::vector<Hand> hands = {};  ///< The one that gave the stacks, or all where all were asked for.

/// What the input said itself, and an option replaced.
std::vector<std::string> overridden = {};
};

}  // namespace payjump::io
