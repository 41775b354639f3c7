// result_types FILE: writes the type in TypeScript of each result that the page asks for. It asks
// small questions, and their results describe themselves.
#include <iostream>
#include <map>

#include "app/request/json_request.hpp"
#include "io/write/diagnostic_json.hpp"

namespace {

using namespace payjump;

struct Describer final : app::FrontEnd {
  [[nodiscard]] bool is_page() const override { return true; }
  void write(io::Output& out, const io::Value& result) const override {
    type = io::type_in_typescript(result);
    out << "null";
  }

  mutable std::string type;
};

/// A type has the keys of all its examples, which between them must have each that the page reads.
struct Example {
  const char* type;
  const char* command;
  const char* settings = "{}";
  const char* line = R"({"stacks": [9, 5], "payouts": [7, 3], "names": ["A", "B"], "blinds": [1, 2],
                         "skill": [1, 2], "bounties": [1, 1], "progressive": 0.5})";
};

constexpr Example kExamples[] = {
    {"Understood", "spot"},
    {"Equity", "equity"},
    {"Equity", "equity", R"({"future": 1})"},
    {"Places", "places"},
    {"Deal", "deal", R"({"future": 1})"},
    {"Bubble", "bubble"},
    {"CallPrice", "bubble", R"({"hero": 1, "villain": 2, "pot": 2, "call": 1})"},
    {"EquityMap", "map", R"({"between": "1,2"})"},
    {"Payouts", "payouts", R"({"entrants": 9, "prize_pool": 90})", "{}"},
    {"Stages", "stages", R"({"entrants": 3, "starting_stack": 5, "payouts": "7,3"})", "{}"},
    {"PushFold", "pushfold", R"({"decision": "BB:SB", "cards": "AA"})"},
    {"Preflop", "preflop", R"({"line": "SB limps, BB", "accuracy": 1})"},
    {"Review", "review", R"({"file": ")" PAYJUMP_SOURCE_DIR R"(/data/hands.txt"})",
     R"({"payouts": "5,3,2", "players_left": 4, "hero": "Ben", "accuracy": 0.1})"},
};

}  // namespace

int main(int /*count*/, char** words) try {
  const Diagnostics said{Diagnostic::note("", "", {{"setting"}})};
  std::map<std::string, std::string> types{
      {"Diagnostic", io::type_in_typescript(io::diagnostic_sheet(said).records().at(0))},
      {"Part", R"(string | Diagnostic["choices"][number])"}};
  for (const auto& [type, command, settings, line] : kExamples) {
    const Describer page;
    app::answer_in_json(command, settings, line, page);
    types[type] += " & " + page.type;
  }
  std::string text;
  for (const auto& [name, type] : types)
    text.append("export type ").append(name).append(" = ").append(type).append(";\n");
  io::write_text_file(words[1], text);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
