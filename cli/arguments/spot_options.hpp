#pragma once

#include "cli/arguments/option_list.hpp"
#include "io/read/spot_loader.hpp"

namespace payjump::cli {

/// Declares SPOT and the options that every command shares, to be parsed into `spot`.
void add_spot_options(OptionList& options, io::SpotOptions& spot);

}  // namespace payjump::cli
