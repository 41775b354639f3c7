#include "io/write/diagnostic_json.hpp"

#include "io/text/setting_names.hpp"

namespace payjump::io {
namespace {

void write_choice(JsonWriter& json, const Choice& choice) {
  json.begin_object().key("setting").text(choice.setting).key("value").text(choice.value);
  json.end_object();
}

}  // namespace

std::string_view name_of(Diagnostic::Kind kind) {
  using Kind = Diagnostic::Kind;
  return kind == Kind::refusal ? "refusal" : kind == Kind::warning ? "warning" : "note";
}

std::vector<std::string> messages_of(const Diagnostics& said, Diagnostic::Kind kind) {
  std::vector<std::string> messages;
  for (const Diagnostic& diagnostic : said) {
    if (diagnostic.kind == kind) messages.push_back(diagnostic.message());
  }
  return messages;
}

void write_message(JsonWriter& json, std::string_view message) {
  json.begin_array();
  for (const MessagePart& part : parts_of(message)) {
    if (const auto* named = std::get_if<Choice>(&part)) {
      write_choice(json, *named);
    } else {
      json.text(std::get<std::string_view>(part));
    }
  }
  json.end_array();
}

void write_diagnostic_keys(JsonWriter& json, const Diagnostic& diagnostic) {
  json.key("kind").text(name_of(diagnostic.kind)).key("code").text(diagnostic.code);
  json.key("source").text(diagnostic.source).key("line").integer(diagnostic.line);
  json.key("cause").text(diagnostic.cause).key("setting").text(diagnostic.setting);
  json.key("choices").begin_array();
  for (const Choice& choice : diagnostic.choices) write_choice(json, choice);
  write_message(json.end_array().key("parts"), diagnostic.message());
}

void write_diagnostics(JsonWriter& json, const Diagnostics& said) {
  json.begin_array();
  for (const Diagnostic& diagnostic : said) {
    write_diagnostic_keys(json.begin_object(), diagnostic);
    json.end_object();
  }
  json.end_array();
}

}  // namespace payjump::io
