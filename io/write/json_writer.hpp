#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/write/output.hpp"

namespace payjump::io {

/// Streams one JSON value on one line, which ends when the outermost object or array does:
///
///     json.begin_object().key("model").text("harville").key("equities").numbers(values);
///     json.end_object();
class JsonWriter {
 public:
  explicit JsonWriter(Output& out) : out_(out) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  /// Keeps every character, escaping those that a terminal would obey. Broken bytes become U+FFFD.
  JsonWriter& text(std::string_view value);

  /// Reads back as the same double; null if it is absent or not finite.
  JsonWriter& number(std::optional<double> value);
  JsonWriter& integer(std::uint64_t value);
  JsonWriter& boolean(bool value);

  /// A value that is JSON already.
  JsonWriter& verbatim(std::string_view value);

  JsonWriter& texts(std::span<const std::string> values);
  JsonWriter& numbers(std::span<const double> values);
  JsonWriter& numbers(std::span<const std::optional<double>> values);

  /// An array of `rows` equally long arrays.
  template <class Values>
  JsonWriter& matrix(const Values& values, std::size_t rows) {
    const std::size_t width = rows == 0 ? 0 : values.size() / rows;
    begin_array();
    for (std::size_t row = 0; row < rows; ++row) {
      numbers(std::span(values).subspan(row * width, width));
    }
    return end_array();
  }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);
  void start_value();

  Output& out_;
  int depth_ = 0;
  bool needs_comma_ = false;
};

}  // namespace payjump::io
