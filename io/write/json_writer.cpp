#include "io/write/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/text/safe_text.hpp"

namespace payjump::io {
namespace {

bool stands_for_itself(char byte) {
  return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  out_ << ':';
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
  start_value();
  out_ << '"';
  const std::size_t plain =
      std::find_if_not(value.begin(), value.end(), stands_for_itself) - value.begin();
  out_ << value.substr(0, plain);
  for (value.remove_prefix(plain); !value.empty();) {
    const auto [code, bytes] = take_character(value);
    if (code == '"' || code == '\\') out_ << '\\';
    if (is_control(code)) {
      out_ << fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      out_ << bytes;
    }
  }
  out_ << '"';
  return *this;
}

JsonWriter& JsonWriter::number(std::optional<double> value) {
  start_value();
  if (value && std::isfinite(*value)) {
    out_.number(*value);
  } else {
    out_ << "null";
  }
  return *this;
}

JsonWriter& JsonWriter::integer(std::uint64_t value) {
  start_value();
  out_ << std::to_string(value);
  return *this;
}

JsonWriter& JsonWriter::verbatim(std::string_view value) {
  start_value();
  out_ << value;
  return *this;
}

JsonWriter& JsonWriter::boolean(bool value) {
  start_value();
  out_ << (value ? "true" : "false");
  return *this;
}

JsonWriter& JsonWriter::texts(std::span<const std::string> values) {
  begin_array();
  for (const std::string& value : values) text(value);
  return end_array();
}

JsonWriter& JsonWriter::numbers(std::span<const double> values) {
  begin_array();
  for (const double value : values) number(value);
  return end_array();
}

JsonWriter& JsonWriter::numbers(std::span<const std::optional<double>> values) {
  begin_array();
  for (const std::optional<double>& value : values) number(value);
  return end_array();
}

JsonWriter& JsonWriter::open(char bracket) {
  start_value();
  out_ << bracket;
  ++depth_;
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  out_ << bracket;
  needs_comma_ = --depth_ > 0;
  if (depth_ == 0) out_ << "\n";
  return *this;
}

void JsonWriter::start_value() {
  if (needs_comma_) out_ << ',';
  needs_comma_ = true;
}

}  // namespace payjump::io
