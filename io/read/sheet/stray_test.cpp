// A valid table with one stray thing in made-up words gives the clean table's result, a refusal, or
// a warning that names the line. Never anything else.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>

#include "core/numeric/total.hpp"
#include "core/wording.hpp"
#include "testing/reading_fixture.hpp"
#include "testing/seeded_property.hpp"

namespace payjump::io {
namespace {

std::size_t below(std::size_t end) {
  return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
}

std::string made_up(bool capital) {
  std::string word;
  for (std::size_t syllables = 2 + below(2); syllables > 0; --syllables)
    word += {"zvqxjw"[below(6)], "aeiou"[below(5)]};
  if (capital) word[0] ^= ' ';
  return word;
}

struct MadeTable {
  Part part = below(3) == 0 ? Part::payouts : Part::stacks;
  std::string separator = Names{",", ";", "\t", " | ", " ", "   ", ": ", " - "}[below(8)];
  bool groups = separator != "," && below(2) == 0;
  bool ranks = below(3) == 0;
  Amounts amounts;
  Names labels;
  Names lines;
  std::size_t top = 0;  ///< The first entry's line, from 0.

  MadeTable() {
    if (separator != ": " && separator != " - " && below(2) == 0) {
      lines.push_back(part == Part::payouts
                          ? "Place" + separator + "Prize"
                          : (ranks ? "Rank" + separator : "") + "Name" + separator + "Chips");
      top = 1;
    }
    const double unit = below(2) == 0 ? 100 : 5000;
    for (std::size_t count = 3 + below(6); count > 0; --count)
      amounts.push_back(unit * (30 + below(170)));
    if (part == Part::payouts || ranks) std::ranges::sort(amounts, std::greater());
    const bool surnames = below(2) == 0;
    for (std::size_t entry = 0; entry < amounts.size(); ++entry) {
      const std::string name =
          made_up(true) + char('a' + entry) + (surnames ? " " + made_up(true) : "");
      const std::string rank = ranks ? std::to_string(entry + 1) + separator : "";
      labels.push_back(part == Part::stacks ? rank + name
                       : ranks              ? std::to_string(entry + 1)
                                            : core::ordinal(entry));
      lines.push_back(row(labels.back(), amounts[entry]));
    }
  }

  [[nodiscard]] std::string row(const std::string& label, double amount) const {
    return label + separator + (groups ? core::grouped(amount) : fmt::format("{:.0f}", amount));
  }

  /// Returns the line that it is on, from 0.
  std::size_t add_stray() {
    const auto insert = [&](std::size_t at, const Names& more) {
      lines.insert(lines.begin() + at, more.begin(), more.end());
      return at + more.size() - 1;
    };
    const std::string sentence =
        fmt::format("{} {} {} {}", made_up(true), made_up(false), made_up(false), made_up(false));
    const std::size_t entry = below(amounts.size());
    const std::size_t end = lines.size();
    switch (below(11)) {
      case 0:
        return insert(0, {fmt::format("{} {} {}", made_up(true), made_up(true), 2019 + below(20))});
      case 1:
        return insert(below(2) * end,
                      {sentence + (below(2) == 0 ? "" : " 2031 " + made_up(false))});
      case 2:
        return insert(end, {row(sentence, amounts[entry] + 100)});
      case 3:
        return insert(end,
                      {made_up(true) + separator + "$" + fmt::format("{:.0f}", amounts[entry])});
      case 4:
        return insert(end, {"", row(made_up(true), amounts[entry] + 100)});
      case 5: {
        const std::size_t above = std::max<std::size_t>(2, entry + 1);
        return insert(top + above,
                      {row(made_up(true), core::total(std::span(amounts).first(above)))});
      }
      case 6:
        return insert(end, {row(made_up(true), core::total(amounts) / amounts.size())});
      case 7:
        for (std::size_t at = 0; at <= entry; ++at)
          lines[top + at] += separator + row(made_up(true), amounts[at] + 100);
        return top;
      case 8:
        for (std::size_t at = 0; at <= entry; ++at)
          lines[top + at] =
              labels[at] + separator +
              fmt::format("{} {}", amounts[at] / 1000, sentence.substr(sentence.rfind(' ') + 1));
        return top;
      case 9:
        return insert(end, {"", row("1st", 900), row("2nd", 500)}) - 1;
      default:
        lines[top + entry] = labels[entry] + (below(2) == 0 ? separator : "");
        return top + entry;
    }
  }

  [[nodiscard]] TriedReading read() const {
    const std::string text = fmt::format("{}\n", fmt::join(lines, "\n"));
    RC_LOG() << text;
    return reading_of(part, text);
  }
};

void check_stray_is_never_silent() {
  MadeTable table;
  const TriedReading clean = table.read();
  RC_ASSERT(clean.refusal == "");
  RC_ASSERT((table.part == Part::stacks ? clean.spot.stacks : clean.spot.payouts) == table.amounts);

  const std::string line = fmt::format("line {}", table.add_stray() + 1);
  const TriedReading stray = table.read();
  const bool is_named = std::ranges::any_of(stray.warnings, [&](const std::string& warning) {
    return warning.find(line + ":") != std::string::npos ||
           warning.find(line + " ") != std::string::npos;
  });
  RC_ASSERT(!stray.refusal.empty() || is_named ||
            (stray.spot.stacks == clean.spot.stacks && stray.spot.payouts == clean.spot.payouts));
}

TEST(Stray, IsNeverSilent) { EXPECT_TRUE(holds(check_stray_is_never_silent)); }

}  // namespace
}  // namespace payjump::io
