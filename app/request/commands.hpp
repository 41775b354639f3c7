#pragma once

#include <array>

#include "app/request/request.hpp"

namespace payjump::app {

Command equity_command();
Command places_command();
Command bubble_command();
Command map_command();
Command deal_command();
Command payouts_command();
Command stages_command();
Command pushfold_command();
Command preflop_command();
Command review_command();
Command showdown_command();
Command spot_command();

/// Every command, in the order of the help.
inline const std::array<Command, 12>& all_commands() {
  static const std::array commands{equity_command(), places_command(),   bubble_command(),
                                   map_command(),    deal_command(),     payouts_command(),
                                   stages_command(), pushfold_command(), preflop_command(),
                                   review_command(), showdown_command(), spot_command()};
  return commands;
}

}  // namespace payjump::app
