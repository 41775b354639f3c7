#include "io/text/setting_names.hpp"

#include <algorithm>

#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// The first setting with its backticks, or nothing. What is cited from the input is passed over.
std::string_view find_setting(std::string_view message) {
  for (std::size_t at = 0; at < message.size(); ++at) {
    const char mark = message[at];
    const bool opens = (mark == '`' || mark == '\'') && (at == 0 || !is_letter(message[at - 1]));
    const std::size_t end = opens ? message.find(mark, at + 1) : kNowhere;
    if (end == kNowhere) continue;
    const std::size_t after_name = message.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1);
    if (mark == '`' && after_name > at + 1 && (after_name == end || message[after_name] == '=')) {
      return message.substr(at, end + 1 - at);
    }
    at = end;
  }
  return {};
}

}  // namespace

std::string option_for(std::string_view setting) {
  std::string option = "--" + std::string(setting);
  std::ranges::replace(option, '_', '-');
  return option;
}

std::string with_options(std::string_view message) {
  std::string worded;
  for (std::string_view found; !(found = find_setting(message)).empty();) {
    worded.append(message.data(), found.data());
    message.remove_prefix(found.data() + found.size() - message.data());
    std::string_view value = found.substr(1, found.size() - 2);
    worded += option_for(take_until(value, '='));
    if (value.size() > 1 && value.starts_with('\'')) value = value.substr(1, value.size() - 2);
    if (!value.empty()) worded.append(" ").append(value);
  }
  return worded.append(message);
}

std::string first_setting(std::string_view message) {
  const std::string_view found = find_setting(message);
  return found.empty() ? "" : std::string(found.substr(1, found.find_first_of("=`", 1) - 1));
}

}  // namespace payjump::io
