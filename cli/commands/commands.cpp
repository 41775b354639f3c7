#include "cli/commands/commands.hpp"

namespace payjump::cli {

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.push_back(equity_command());
  commands.push_back(places_command());
  commands.push_back(bubble_command());
  commands.push_back(map_command());
  commands.push_back(deal_command());
  commands.push_back(spot_command());
  commands.push_back(validate_command());
  return commands;
}

}  // namespace payjump::cli
