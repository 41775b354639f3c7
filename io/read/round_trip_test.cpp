#include <fmt/format.h>
#include <rapidcheck.h>

#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "app/request/json_request.hpp"
#include "core/wording.hpp"
#include "io/read/formats/spot_json.hpp"
#include "io/text/safe_text.hpp"
#include "io/write/sheet_writers.hpp"
#include "testing/reading_fixture.hpp"
#include "testing/seeded_property.hpp"

// Any spot, written in any supported style, reads back the same.

namespace payjump::io {
namespace {

std::int64_t drawn(std::int64_t least, std::int64_t most) {
  return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

bool by_chance() { return drawn(0, 1) == 1; }

std::string one_of(const Texts& choices) { return choices[drawn(0, choices.size() - 1)]; }

/// For text whose characters are Latin-1's, the euro or a dash.
std::string encoded(std::string_view text, const std::string& encoding) {
  if (encoding == "UTF-8") return std::string(text);
  std::string bytes = encoding == "UTF-16" ? "\xFF\xFE" : "";
  while (!text.empty()) {
    const char32_t code = take_character(text).code;
    const char32_t western = code == U'€' ? 0x80 : code == U'–' ? 0x96 : code;
    RC_ASSERT(western <= 0xFFU);
    if (encoding == "UTF-16BE") bytes += static_cast<char>(code >> 8);
    bytes += static_cast<char>(encoding == "WINDOWS-1252" ? western : code);
    if (encoding == "UTF-16") bytes += static_cast<char>(code >> 8);
  }
  return bytes;
}

/// One way of saving a table, drawn at random.
struct SavingStyle {
  std::string separator = one_of({",", ";", "\t", " | ", ", ", "   ", " ", ": ", " - "});
  bool is_sheet = separator.size() == 1 && separator != " ";
  bool has_header = separator != ": " && separator != " - " && by_chance();
  bool quotes_all = is_sheet && by_chance();
  std::string encoding = one_of({"UTF-8", "UTF-16", "UTF-16BE", "WINDOWS-1252"});
  char decimal = by_chance() ? '.' : ',';
  std::string group = one_of({"", decimal == '.' ? "," : ".", " ", "\u00A0", "'"});

  [[nodiscard]] std::string number(std::int64_t whole) const {
    std::string text = std::to_string(whole);
    for (int at = static_cast<int>(text.size()) - 3; at > 0; at -= 3) text.insert(at, group);
    return text;
  }

  [[nodiscard]] std::string money(std::int64_t cents) const {
    return fmt::format("{}{}{:02}", number(cents / 100), decimal, cents % 100);
  }

  [[nodiscard]] std::string line(const Texts& cells) const {
    std::string text;
    for (const std::string& cell : cells) {
      const bool quoted = quotes_all || (is_sheet && cell.find(separator) != std::string::npos);
      text += fmt::format("{}{}{}{}", text.empty() ? "" : separator, quoted ? "\"" : "", cell,
                          quoted ? "\"" : "");
    }
    return text;
  }

  /// The rows under a title and the header, above the total, in some encoding.
  [[nodiscard]] std::string file(const Texts& header, const std::vector<Texts>& rows,
                                 const std::string& total) const {
    const std::string end = one_of({"\n", "\r\n", "\r"});
    const std::string gap = is_sheet && by_chance() ? separator + end : end;
    std::string text =
        by_chance() ? one_of({"Sunday Deepstack", "End of Day 3", "Final table"}) + end + gap : "";
    if (has_header) text += line(header) + end;
    for (const Texts& row : rows) text += line(row) + end + (drawn(0, 9) == 0 ? gap : "");
    if (by_chance()) text += line({one_of({"Total", "TOTAL", "Sum"}), total}) + end;
    return (encoding == "UTF-8" && by_chance() ? "\uFEFF" : "") + encoded(text, encoding);
  }

  /// Reads a file, and gives --decimal and --keep-lines only if they are asked for.
  [[nodiscard]] Spot read(Part part, const std::string& bytes) const {
    ReadOptions options;
    if (encoding == "UTF-16BE" || encoding == "WINDOWS-1252") options.encoding = encoding;
    RC_LOG() << source_of("file", bytes, options.encoding).text;
    const auto tried = [&] {
      return part == Part::stacks ? reading_with_advice(bytes, "keep_lines", options)
                                  : reading_of(part, bytes, options);
    };
    TriedReading reading = tried();
    if (reading.refusal.find("--decimal") != std::string::npos) {
      RC_ASSERT(group == "." || group == " ");
      options.decimal = decimal;
      reading = tried();
    }
    RC_ASSERT(reading.refusal == "");
    return reading.spot;
  }
};

void check_chip_counts_read_back() {
  const SavingStyle style;
  Spot spot;
  std::vector<Texts> rows;
  std::int64_t total = 0;
  for (std::int64_t players = drawn(2, 12); players > 0; --players) {
    const std::int64_t chips = drawn(1, 999) * *rc::gen::element(1, 25, 1000, 10'007);
    spot.stacks.push_back(chips);
    spot.names.push_back(one_of({"Alfa", "René Two", "O'Neil", "van der Berg", "x_99", "Bravo-Two",
                                 "J. Smith", "Zoë (Peru)", "Chip Leader"}));
    rows.push_back({spot.names.back(), style.number(chips)});
    total += chips;
  }
  const Texts header{one_of({"Name", "PLAYER", "Joueur"}),
                     one_of({"chips", "Chip Count", "Stack"})};
  RC_ASSERT(style.read(Part::stacks, style.file(header, rows, style.number(total))) == spot);
}

void check_payouts_read_back() {
  const SavingStyle style;
  const std::string before = one_of({"", "$", "€ "});
  const std::string after = before.empty() ? one_of({"", " €", " USD"}) : "";
  const std::string dash = one_of({"-", "–", " to "});
  const bool ordinals = by_chance();
  const auto place = [&](std::size_t index) {
    return ordinals ? core::ordinal(index) : std::to_string(index + 1);
  };
  const auto amount = [&](std::int64_t cents) {
    return fmt::format("{}{}{}", before, style.money(cents), after);
  };

  Spot spot;
  std::vector<Texts> rows;
  std::int64_t total = 0;
  std::int64_t cents = drawn(1000, 999'999) * *rc::gen::element(1, 100, 1000);
  for (std::int64_t tiers = drawn(2, 8); tiers > 0; --tiers, cents -= cents * drawn(0, 40) / 100) {
    const std::size_t first = spot.payouts.size();
    const std::size_t count = first > 0 && by_chance() ? drawn(2, 400) : 1;
    spot.payouts.resize(first + count, cents / 100.0);
    rows.push_back({count == 1 ? place(first) : place(first) + dash + place(first + count - 1),
                    amount(cents)});
    total += cents * count;
  }
  const Texts header{one_of({"Place", "POSITION", "Platz"}),
                     one_of({"prize", "Payout", "Prize Money"})};
  RC_ASSERT(style.read(Part::payouts, style.file(header, rows, amount(total))) == spot);
}

Amounts any_amounts(std::size_t count) {
  Amounts amounts;
  while (amounts.size() < count)
    amounts.push_back(std::ldexp(drawn(0, std::int64_t{1} << 53), drawn(-80, 30)));
  return amounts;
}

void check_saved_spot_reads_back() {
  Spot spot;
  const std::size_t players = drawn(0, 5);
  spot.stacks = any_amounts(players);
  spot.payouts = any_amounts(drawn(0, 5));
  spot.stacks_before = any_amounts(by_chance() ? players : 0);
  spot.bounties = any_amounts(by_chance() ? players : 0);
  for (std::size_t count = by_chance() ? players : 0; count > 0; --count) {
    spot.names.push_back(
        one_of({"", "\"\\", "王二", "a\nb\x1B[0m", "\u202E\u00A0", "=1+2", "7", "😀"}));
  }
  const std::int64_t kind_of_others = drawn(0, 3);
  if (kind_of_others == 1) spot.others = any_amounts(3);
  if (kind_of_others == 2)
    spot.unseen = UnseenOthers{static_cast<std::size_t>(drawn(1, 999)), any_amounts(1)[0], 0.25};
  spot.others_unknown = kind_of_others == 3;
  if (by_chance()) spot.others_bounty = any_amounts(1)[0];
  if (by_chance()) spot.progressive = drawn(0, 10) / 10.0;
  if (by_chance()) spot.blinds = {50, 100, any_amounts(1)[0], any_amounts(1)[0]};
  if (by_chance() && players > 0) spot.button = players - 1;
  spot.before_posting = by_chance();
  spot.dead_small_blind = by_chance();
  spot.bounties_unknown = spot.bounties.empty() && by_chance();
  if (by_chance()) spot.not_dealt_in = {0, 2};
  if (by_chance()) spot.away = {1};

  Output out;
  write_json(out, value_of_spot(spot));
  RC_ASSERT(spot_read(Part::any, out.take()) == spot);
}

TEST(RoundTrip, ChipCountsInAnyStyle) { EXPECT_TRUE(holds(check_chip_counts_read_back)); }

TEST(RoundTrip, PayoutsInAnyStyle) { EXPECT_TRUE(holds(check_payouts_read_back)); }

TEST(RoundTrip, ASavedSpotToTheBit) { EXPECT_TRUE(holds(check_saved_spot_reads_back)); }

TEST(RoundTrip, ASpotsCsvServesAsItsStacksAndItsPayouts) {
  for (const Amounts& payouts : {Amounts{50, 30}, Amounts{50, 30, 15, 5}}) {
    Spot spot;
    spot.stacks = {5000, 3000.5, 2000};
    spot.names = {"One, \"Alfa\"", "=1+2", "26071985"};
    spot.payouts = payouts;
    Output out;
    write_json(out, value_of_spot(spot));
    const std::string csv =
        parse_json(app::answer_in_json("spot", R"({"format": "csv"})", out.take()))["result"];
    EXPECT_EQ(spot_read(Part::stacks, csv).stacks, spot.stacks);
    EXPECT_EQ(spot_read(Part::stacks, csv).names, spot.names);
    EXPECT_EQ(spot_read(Part::payouts, csv).payouts, payouts);
  }
}

}  // namespace
}  // namespace payjump::io
