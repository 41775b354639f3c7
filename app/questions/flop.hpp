#pragma once

#include <payjump/map.hpp>

#include "io/read/reading.hpp"

namespace payjump::app {

/// As read_flop, for what has been read.
FlopSpot flop_of(const io::Reading& reading);

}  // namespace payjump::app
