#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace payjump {

/// A setting that would settle a diagnostic, such as `skip_lines` with "6".
struct Choice {
  std::string setting;
  std::string value = {};  ///< Empty where only the user knows it.

  bool operator==(const Choice&) const = default;
};
using Choices = std::vector<Choice>;

/// One thing that payjump says of its input.
struct PAYJUMP_API Diagnostic {
  enum class Kind {
    refusal,  ///< Two readings give different money, or the answer needs something that is missing.
    warning,  ///< The answer is right for what was asked, but it is an odd thing to ask.
    note,     ///< What was understood or left out, with no doubt about it.
  };

  Kind kind = Kind::refusal;
  std::string code = {};  ///< For programs: "rising_ladder". Input that is simply bad has none.

  /// A phrase with no line end, in which a setting stands between backticks: `players_left`.
  std::string cause = {};

  std::string source = {};   ///< A path or a setting; empty if no one text is its subject.
  std::size_t line = 0;      ///< From 1; 0 stands for the whole.
  std::string setting = {};  ///< That of the first choice, if there is one.
  Choices choices = {};

  /// "source, line 3: cause".
  [[nodiscard]] std::string message() const;

  /// The same, as said of that line of that text.
  [[nodiscard]] Diagnostic at(std::string text, std::size_t number = 0) &&;

  [[nodiscard]] static Diagnostic refusal(std::string code, std::string cause,
                                          Choices choices = {});
  [[nodiscard]] static Diagnostic warning(std::string code, std::string cause,
                                          Choices choices = {});
  [[nodiscard]] static Diagnostic note(std::string code, std::string cause, Choices choices = {});

  bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// The messages of the warnings alone.
using Warnings = std::vector<std::string>;

/// Where a call adds its warnings and notes; a refusal is thrown. Pass a list of either kind.
class PAYJUMP_API DiagnosticSink {
 public:
  DiagnosticSink(Diagnostics& all) : list_(&all) {}
  DiagnosticSink(Warnings& warnings) : list_(&warnings) {}

  void add(Diagnostic diagnostic) const;
  void add(const Diagnostics& diagnostics) const;
  void warn(std::string code, std::string cause, Choices choices = {}) const;
  void note(std::string code, std::string cause, Choices choices = {}) const;

 private:
  std::variant<Diagnostics*, Warnings*> list_;
};

}  // namespace payjump
