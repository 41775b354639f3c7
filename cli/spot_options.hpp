#pragma once

#include "cli/option_list.hpp"
#include "io/spot_loader.hpp"

namespace payjump::cli {

/// Declares SPOT and the options that every command shares, to be parsed into `spot`.
void add_spot_options(OptionList& options, SpotOptions& spot);

/// As load_spot, printing the warnings.
Spot load_spot_and_warn(const SpotOptions& options, SpotUse use, double pot = 0);

}  // namespace payjump::cli
