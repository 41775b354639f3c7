#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace payjump::io {

/// Parsed JSON. Each accessor takes what the value is called, and throws InvalidInput with that
/// name if the value is of another type.
class JsonValue {
 public:
  using List = std::vector<JsonValue>;
  using Members = std::vector<std::pair<std::string, JsonValue>>;

  /// Throws InvalidInput for bad syntax, a repeated key, deep nesting or a number out of range.
  static JsonValue parse(std::string_view text);

  [[nodiscard]] bool is_null() const { return holds<std::monostate>(); }
  [[nodiscard]] bool is_number() const { return holds<double>(); }
  [[nodiscard]] bool is_text() const { return holds<std::string>(); }
  [[nodiscard]] bool is_list() const { return holds<List>() || holds<Numbers>(); }
  [[nodiscard]] bool is_object() const { return holds<Members>(); }

  [[nodiscard]] double number(std::string_view name) const;
  [[nodiscard]] const std::string& text(std::string_view name) const;
  [[nodiscard]] const Members& members(std::string_view name) const;
  [[nodiscard]] const std::vector<double>& numbers(std::string_view name) const;

  /// A list of anything but numbers alone.
  [[nodiscard]] const List& list(std::string_view name) const;

  /// A list of strings, where a number stands for its digits.
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;

  /// The member of that key. Null if this is no object, or the member is absent or null.
  [[nodiscard]] const JsonValue* find(std::string_view key) const;

 private:
  class Builder;

  /// A list of nothing else is kept packed, since it may hold millions.
  using Numbers = std::vector<double>;

  template <class Type>
  [[nodiscard]] bool holds() const {
    return std::holds_alternative<Type>(value_);
  }
  template <class Type>
  const Type& as(std::string_view name, std::string_view wanted) const;

  std::variant<std::monostate, bool, double, std::string, Numbers, List, Members> value_;
};

}  // namespace payjump::io
