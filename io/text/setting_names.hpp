#pragma once

#include <payjump/diagnostic.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// A message names a setting between backticks, as `players_left` or `decimal='.'`, so that each
// front end can word it in its own way.

namespace payjump::io {

/// "--players-left" for "players_left".
std::string option_for(std::string_view setting);

using MessagePart = std::variant<std::string_view, Choice>;

/// The words of a message, and the settings between them.
std::vector<MessagePart> parts_of(std::string_view message);

/// The message as the command says it: "--players-left", "--decimal .".
std::string with_options(std::string_view message);

}  // namespace payjump::io
