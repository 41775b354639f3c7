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

std::vector<MessagePart> parts_of(std::string_view message) {
  std::vector<MessagePart> parts;
  for (std::string_view found; !(found = find_setting(message)).empty();) {
    parts.emplace_back(std::string_view(message.data(), found.data()));
    message.remove_prefix(found.data() + found.size() - message.data());
    std::string_view value = found.substr(1, found.size() - 2);
    const std::string_view setting = take_until(value, '=');
    if (value.size() > 1 && value.starts_with('\'')) value = value.substr(1, value.size() - 2);
    parts.emplace_back(Choice{std::string(setting), std::string(value)});
  }
  parts.emplace_back(message);
  return parts;
}

std::string with_options(std::string_view message) {
  std::string worded;
  for (const MessagePart& part : parts_of(message)) {
    if (const auto* named = std::get_if<Choice>(&part)) {
      worded += option_for(named->setting) + (named->value.empty() ? "" : " ") + named->value;
    } else {
      worded += std::get<std::string_view>(part);
    }
  }
  return worded;
}

}  // namespace payjump::io
