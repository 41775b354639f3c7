#pragma once

#include <payjump/spot.hpp>
#include <string>
#include <vector>

#include "io/read/hands/hand.hpp"

namespace payjump::io {

/// What one file or list gave.
struct Reading {
  Spot spot;
  Warnings warnings = {};

  /// How it was read and all that was left out, which `spot` shows.
  std::vector<std::string> account = {};

  std::vector<Hand> hands = {};  ///< The one that gave the stacks, or all where all were asked for.

  /// What the input said itself, and an option replaced.
  std::vector<std::string> overridden = {};
};

}  // namespace payjump::io
