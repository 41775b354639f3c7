#include "app/settings/settings.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <payjump/error.hpp>

#include "core/numeric/decimal.hpp"
#include "io/read/spot_options.hpp"
#include "io/read/values/number_column.hpp"
#include "io/read/values/seat_names.hpp"
#include "io/text/scanning.hpp"

namespace payjump::app {
namespace {

[[noreturn]] void refuse_value(const Setting& setting, const Input& given,
                               const std::string& rule) {
  throw InvalidInput(in_message(setting.name) + " is " + io::cited(given.value) +
                     ", but it must be " + rule);
}

/// Such as 200000 or 1e10.
std::optional<std::uint64_t> count_in(const std::string& text) {
  std::uint64_t digits = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, digits);
  if (error == std::errc() && stop == end) return digits;
  const auto value = core::double_in(text);
  if (!value || !(*value >= 0 && *value < 0x1p64) || *value != std::floor(*value)) return {};
  return static_cast<std::uint64_t>(*value);
}

/// "a, b or c".
std::string alternatives(std::span<const std::string_view> choices) {
  std::string text(choices.front());
  for (std::size_t index = 1; index < choices.size(); ++index)
    text.append(index + 1 == choices.size() ? " or " : ", ").append(choices[index]);
  return text;
}

template <class T>
void fill(T* target, const Setting& setting, const Input& given) {
  if constexpr (std::same_as<T, bool>) {
    *target = true;
  } else if constexpr (std::same_as<T, double>) {
    const auto number = core::double_in(given.value);
    if (!number) refuse_value(setting, given, "a finite number, with no thousands separator");
    *target = *number;
  } else if constexpr (std::integral<T>) {
    const auto count = count_in(given.value);
    if (!count || *count < setting.least)
      refuse_value(setting, given, "a whole number, " + std::to_string(setting.least) + " or more");
    *target = static_cast<T>(std::min<std::uint64_t>(*count, std::numeric_limits<T>::max()));
  } else if constexpr (std::same_as<T, std::optional<Input>>) {
    *target = given;
  } else if constexpr (std::same_as<T, std::vector<std::string>>) {
    target->push_back(given.value);
  } else if constexpr (std::is_assignable_v<T&, std::string>) {
    *target = given.value;
  } else {
    fill(&target->emplace(), setting, given);
  }
}

void fill(std::monostate /*none*/, const Setting& /*setting*/, const Input& /*given*/) {}

/// With no `blinds`, an amount must be in the unit of the stacks.
void check_unit(std::string_view name, const std::string& text, const io::Reading& read) {
  if (io::is_in_big_blinds(text) == read.in_big_blinds) return;
  const std::string units =
      read.in_big_blinds ? " is in chips, having no BB after it, and the stacks are in big blinds"
                         : " is in big blinds, and the stacks are in chips";
  throw InvalidInput(Diagnostic::refusal(
      "needs_blinds", in_message(name) + units + "; give `blinds`", {{"blinds"}}));
}

}  // namespace

bool gives(std::span<const Argument> arguments, std::string_view name) {
  return std::ranges::count(arguments, name, &Argument::name) > 0;
}

std::string Setting::help() const {
  return std::string(summary) + (choices.empty() ? "" : ": " + alternatives(choices));
}

Setting& Settings::add(std::string_view usage, Setting::Target target, std::string_view summary) {
  const std::string_view name = io::take_until(usage, ' ');
  Setting& setting = settings_.emplace_back(Setting{name, usage, summary, heading_, target});
  setting.repeats = std::holds_alternative<std::vector<std::string>*>(target);
  return setting;
}

Setting& Settings::amount(std::string_view usage, Setting::Target target,
                          std::string_view summary) {
  Setting& setting = add(usage, target, summary);
  const bool is_chips = setting.placeholder == "CHIPS";
  const auto amount_in = [&options = reading(), name = setting.name,
                          is_chips](const std::string& text) {
    if (!is_chips) return io::amount_in_option(in_message(name), text, options.decimal);
    const double big =
        options.blinds ? io::typed_level("`blinds`", *options.blinds, options).big : 1;
    return io::chips_in_option(in_message(name), text, options.decimal, big);
  };
  setting.read = [target, amount_in](const std::string& text) {
    const auto* plain = std::get_if<double*>(&target);
    (plain ? **plain : std::get<std::optional<double>*>(target)->emplace()) = amount_in(text);
  };
  if (!is_chips || reading().blinds) return setting;
  setting.read_in_spot = [amount_in, name = setting.name](const auto& text, const auto& read) {
    if (amount_in(text) != 0) check_unit(name, text, read);
  };
  return setting;
}

void Settings::adopt(const Settings& other, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names)
    settings_.emplace_back(*std::ranges::find(other.settings_, name, &Setting::name)).heading =
        heading_;
}

void Settings::seat(std::string_view usage, std::size_t& target, std::string_view summary) {
  Setting& setting = add(usage, {}, summary);
  setting.read_in_spot = [&target, name = setting.name](const auto& text, const auto& read) {
    target = io::seat_named(read.spot, text, in_message(name));
  };
}

void Settings::seats(Seats& target, std::string_view summary) {
  add("seats LIST", {}, summary).read_in_spot = [&](const auto& text, const auto& read) {
    target = io::seats_named(read.spot, text, "`seats`");
  };
}

bool Settings::take(std::span<const Argument> arguments) const {
  bool depends_on_spot = false;
  for (const Setting& setting : settings_) {
    for (const auto& [name, given] : arguments) {
      if (name != setting.name) continue;
      depends_on_spot |= setting.read_in_spot != nullptr;
      if (!setting.needs.empty() && !gives(arguments, setting.needs))
        throw InvalidInput(in_message(name) + " needs " + in_message(setting.needs));
      if (!setting.choices.empty() && std::ranges::count(setting.choices, given.value) == 0)
        refuse_value(setting, given, alternatives(setting.choices));
      if (setting.read) {
        setting.read(given.value);
      } else {
        std::visit([&, &value = given](auto target) { fill(target, setting, value); },
                   setting.target);
      }
    }
  }
  return depends_on_spot;
}

void Settings::take(std::span<const Argument> arguments, const io::Reading& spot) const {
  for (const Setting& setting : settings_) {
    for (const auto& [name, given] : arguments) {
      if (setting.read_in_spot && name == setting.name) setting.read_in_spot(given.value, spot);
    }
  }
}

const ReadOptions& Settings::reading() const {
  static const ReadOptions plain;
  return reading_ != nullptr ? *reading_ : plain;
}

std::vector<Setting> Settings::listed() const {
  std::vector<Setting> listed;
  for (const Setting& setting : settings_) {
    if (std::ranges::count(listed, setting.name, &Setting::name) == 0) listed.push_back(setting);
  }
  return listed;
}

std::string in_message(std::string_view name) { return std::string("`").append(name) + '`'; }

void refuse_if(bool at_fault, std::string_view message) {
  if (at_fault) throw InvalidInput(std::string(message));
}

}  // namespace payjump::app
