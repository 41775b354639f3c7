#include "io/read/formats/json_value.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <payjump/error.hpp>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "io/read/read_limits.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {

/// Takes the parser's events. The names of its public functions are the parser's.
class JsonValue::Builder {
 public:
  JsonValue take() { return std::move(root_); }

  bool null() { return add(std::monostate()); }
  bool boolean(bool value) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  bool number_integer(std::int64_t value) { return add_number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return add_number(static_cast<double>(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }

  bool number_float(double value, const std::string& text) {
    // Rounded to 0, a tiny stack would count as busted.
    if (value == 0 && text.find_first_of("123456789") < text.find_first_of("eE")) {
      throw InvalidInput("the number " + cited(text) + " is too small to tell from 0");
    }
    return add_number(value == 0 ? 0 : value);
  }

  bool start_array(std::size_t /*size*/) { return open(Numbers()); }
  bool start_object(std::size_t /*size*/) { return open(Members()); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    std::get<Members>(open_.back().value_).emplace_back(std::move(name), JsonValue());
    return true;
  }

  bool end_object() {
    std::vector<std::string_view> keys;
    for (const auto& member : std::get<Members>(open_.back().value_))
      keys.emplace_back(member.first);
    std::sort(keys.begin(), keys.end());
    const auto repeated = std::adjacent_find(keys.begin(), keys.end());
    if (repeated != keys.end())
      throw InvalidInput("the key " + cited(*repeated) + " is given twice");
    return close();
  }

  static bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                          const std::exception& error) {
    constexpr std::size_t kLongestCause = 240;
    std::string_view cause = error.what();
    take_until(cause, ' ');  // the library's code for it
    const bool has_more_spots = cause.ends_with("unexpected '{'; expected end of input");
    throw InvalidInput("bad JSON: " + std::string(cause.substr(0, kLongestCause)) +
                       (has_more_spots ? "; a spot on each line needs --batch" : ""));
  }

 private:
  template <class Container>
  bool open(Container empty) {
    if (open_.size() == kMaxJsonDepth) {
      throw InvalidInput("the JSON is nested past the limit of " + std::to_string(kMaxJsonDepth) +
                         " levels");
    }
    open_.emplace_back().value_ = std::move(empty);
    return true;
  }

  bool close() {
    auto closed = std::move(open_.back().value_);
    open_.pop_back();
    return add(std::move(closed));
  }

  bool add_number(double value) {
    if (open_.empty() || !open_.back().holds<Numbers>()) return add(value);
    auto& numbers = std::get<Numbers>(open_.back().value_);
    if (numbers.size() == core::kMaxPlayers)
      throw InvalidInput("a list is longer than the limit of 10,000,000 numbers");
    numbers.push_back(value);
    return true;
  }

  template <class Value>
  bool add(Value value) {
    next_slot().value_ = std::move(value);
    return true;
  }

  JsonValue& next_slot() {
    if (open_.empty()) return root_;
    auto& parent = open_.back().value_;
    if (auto* members = std::get_if<Members>(&parent)) return members->back().second;
    if (const auto* numbers = std::get_if<Numbers>(&parent)) {
      List unpacked;
      for (const double number : *numbers) unpacked.emplace_back().value_ = number;
      parent = std::move(unpacked);
    }
    return std::get<List>(parent).emplace_back();
  }

  JsonValue root_;
  std::vector<JsonValue> open_;
};

JsonValue JsonValue::parse(std::string_view text) {
  Builder builder;
  nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder);
  return builder.take();
}

template <class Type>
const Type& JsonValue::as(std::string_view name, std::string_view wanted) const {
  if (const Type* value = std::get_if<Type>(&value_)) return *value;
  std::string found = is_object() ? "an object" : is_list() ? "a list" : "null";
  if (const auto* truth = std::get_if<bool>(&value_)) found = *truth ? "true" : "false";
  if (const auto* number = std::get_if<double>(&value_)) found = core::spelled(*number);
  if (const auto* text = std::get_if<std::string>(&value_)) found = "the text " + cited(*text);
  throw InvalidInput(std::string(name) + " is " + found + ", but it must be " +
                     std::string(wanted));
}

double JsonValue::number(std::string_view name) const { return as<double>(name, "a number"); }

const std::string& JsonValue::text(std::string_view name) const {
  return as<std::string>(name, "text");
}

const JsonValue::Members& JsonValue::members(std::string_view name) const {
  return as<Members>(name, "an object");
}

const std::vector<double>& JsonValue::numbers(std::string_view name) const {
  if (const auto* mixed = std::get_if<List>(&value_)) {
    const auto odd =
        std::find_if_not(mixed->begin(), mixed->end(), std::mem_fn(&JsonValue::is_number));
    odd->as<double>("the " + core::ordinal(odd - mixed->begin()) + " of " + std::string(name),
                    "a number");
  }
  return as<Numbers>(name, "a list of numbers");
}

const JsonValue::List& JsonValue::list(std::string_view name) const {
  static const List kEmpty;
  const auto* numbers = std::get_if<Numbers>(&value_);
  if (numbers == nullptr) return as<List>(name, "a list");
  if (numbers->empty()) return kEmpty;
  throw InvalidInput(std::string(name) +
                     " is a list of numbers, but it must hold lists or objects");
}

std::vector<std::string> JsonValue::texts(std::string_view name) const {
  std::vector<std::string> texts;
  if (const auto* numbers = std::get_if<Numbers>(&value_)) {
    for (const double number : *numbers) texts.push_back(core::spelled(number));
    return texts;
  }
  const std::string entry = "one of " + std::string(name);
  for (const JsonValue& item : list(name)) {
    texts.push_back(item.is_number() ? core::spelled(item.number(entry)) : item.text(entry));
  }
  return texts;
}

const JsonValue* JsonValue::find(std::string_view key) const {
  const auto* members = std::get_if<Members>(&value_);
  if (members == nullptr) return nullptr;
  for (const auto& [name, value] : *members) {
    if (name == key && !value.is_null()) return &value;
  }
  return nullptr;
}

}  // namespace payjump::io
