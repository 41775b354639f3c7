#include <payjump/diagnostic.hpp>
#include <utility>

namespace payjump {
namespace {

Diagnostic of_kind(Diagnostic::Kind kind, std::string code, std::string cause, Choices choices) {
  std::string setting = choices.empty() ? "" : choices.front().setting;
  return {kind, std::move(code), std::move(cause), "", 0, std::move(setting), std::move(choices)};
}

}  // namespace

std::string Diagnostic::message() const {
  if (source.empty()) return cause;
  return source + (line == 0 ? "" : ", line " + std::to_string(line)) + ": " + cause;
}

Diagnostic Diagnostic::at(std::string text, std::size_t number) && {
  source = std::move(text);
  line = number;
  return std::move(*this);
}

Diagnostic Diagnostic::refusal(std::string code, std::string cause, Choices choices) {
  return of_kind(Kind::refusal, std::move(code), std::move(cause), std::move(choices));
}

Diagnostic Diagnostic::warning(std::string code, std::string cause, Choices choices) {
  return of_kind(Kind::warning, std::move(code), std::move(cause), std::move(choices));
}

Diagnostic Diagnostic::note(std::string code, std::string cause, Choices choices) {
  return of_kind(Kind::note, std::move(code), std::move(cause), std::move(choices));
}

void DiagnosticSink::add(Diagnostic diagnostic) const {
  if (Diagnostics* const* all = std::get_if<Diagnostics*>(&list_)) {
    (*all)->push_back(std::move(diagnostic));
  } else if (diagnostic.kind == Diagnostic::Kind::warning) {
    std::get<Warnings*>(list_)->push_back(diagnostic.message());
  }
}

void DiagnosticSink::add(const Diagnostics& diagnostics) const {
  for (const Diagnostic& diagnostic : diagnostics) add(diagnostic);
}

void DiagnosticSink::warn(std::string code, std::string cause, Choices choices) const {
  add(Diagnostic::warning(std::move(code), std::move(cause), std::move(choices)));
}

void DiagnosticSink::note(std::string code, std::string cause, Choices choices) const {
  add(Diagnostic::note(std::move(code), std::move(cause), std::move(choices)));
}

}  // namespace payjump
