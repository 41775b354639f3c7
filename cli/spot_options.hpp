#pragma once

#include "io/spot_loader.hpp"

namespace payjump {

class Command;

/// Declares SPOT and the options that every command shares, to be parsed into `options`.
void add_spot_options(Command& command, SpotOptions& options);

}  // namespace payjump
