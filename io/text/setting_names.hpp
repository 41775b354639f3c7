#pragma once

#include <string>
#include <string_view>

// A message names a setting between backticks, as `players_left` or `decimal='.'`, so that each
// front end can word it in its own way.

namespace payjump::io {

/// "--players-left" for "players_left".
std::string option_for(std::string_view setting);

/// The message as the command says it: "--players-left", "--decimal .".
std::string with_options(std::string_view message);

/// The name of the first setting in the message, or nothing.
std::string first_setting(std::string_view message);

}  // namespace payjump::io
