// Tells which character parts a text's columns.

#include <algorithm>
#include <set>

#include "io/read/sheet/delimited.hpp"
#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/sheet/vocabulary.hpp"
#include "io/read/values/numeral.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// The first lines of a text, parted into those that may be entries and those that may be headers.
struct LineSample {
  std::vector<std::string_view> entries;
  std::vector<std::string_view> all;

  explicit LineSample(std::string_view text) {
    constexpr std::size_t kSampledLines = 200;
    for (Lines line(text); all.size() < kSampledLines && line.next();) {
      all.push_back(line.untrimmed());
      if (has_digit(line.text()) && !is_caption(line.text())) entries.push_back(line.untrimmed());
    }
  }
};

/// "Ana, 29, Peru - 825,500" has a number between its commas, but its chips are among its words.
bool leaves_amount_in_words(const SheetRow& row) {
  double alone = 0;
  double in_words = 0;
  for (const std::string_view cell : row.cells) {
    if (numeral_in(cell) || place_label_in(cell)) {
      alone = std::max(alone, amount_in(cell).value_or(0));
      continue;
    }
    for (const Token& token : tokens_of(cell, true)) {
      if (token.set_off || !is_digits(token.text))
        in_words = std::max(in_words, amount_in(token.text).value_or(0));
    }
  }
  return in_words > std::max(alone, 99.0);
}

/// What the sample looks like when it is cut at one separator.
struct Trial {
  std::size_t header_width = 0;  ///< 0 if it shows no header.
  std::size_t fitting = 0;  ///< The entries that fall into several cells, one of them a number.
  std::set<std::size_t> widths;  ///< Of those entries.
  bool convincing = false;

  Trial(const LineSample& sample, Separator separator) {
    for (const std::string_view line : sample.all) {
      const auto cells = cells_of(line, separator);
      const SheetRow row{cells};
      if (cells.size() < 2 || row.has_numeral()) continue;
      const std::size_t known = std::count_if(cells.begin(), cells.end(), is_exact_heading);
      // A title may have a comma in it: "Final table, chip counts".
      const bool may_be_prose = separator == Separator::wide_gap || line.find(", ") != kNowhere;
      if (row.filled() >= 2 && known >= (may_be_prose ? 2 : 1)) {
        header_width = cells.size();
        break;
      }
    }
    std::size_t under_header = 0;
    for (const std::string_view line : sample.entries) {
      const auto cells =
          cells_of(separator == Separator::wide_gap ? trimmed(line) : line, separator);
      const SheetRow row{cells};
      under_header += cells.size() == header_width && separator != Separator::wide_gap ? 1 : 0;
      if (row.filled() < 2 || !row.has_numeral()) continue;
      if (header_width == 0 && leaves_amount_in_words(row)) continue;
      ++fitting;
      widths.insert(cells.size());
    }
    convincing = 2 * std::max(fitting, under_header) > sample.entries.size() ||
                 (header_width > 0 && fitting > 0);
  }

  [[nodiscard]] bool all_as_wide_as(std::size_t width) const { return widths == std::set{width}; }
};

/// "1,500", "2,300", "3,200": nobody's prizes rise so, and these are places with theirs.
bool counts_up_before_comma(const LineSample& sample) {
  std::size_t last = 0;
  std::size_t counted = 0;
  for (std::string_view line : sample.entries) {
    const std::string_view cell = trimmed(take_until(line, ','));
    const auto label = place_label_in(cell);
    if (counted == 0 && label && cell.find(" - ") != kNowhere) return false;  // "1 - 2,500"

    if (!label || line.empty()) continue;
    if (counted == 0 ? label->first != 1 : label->first <= last) return false;
    last = label->last;
    ++counted;
  }
  return (counted >= 2 || last >= 2) && 2 * counted > sample.entries.size();
}

/// Whether a line has a number that no comma may cut: "5,000", "$6,500", or any beside ", ".
bool shows_grouping(std::string_view line) {
  for (const std::string_view cell : cells_of(line, Separator::free_comma)) {
    const auto numeral = numeral_in(cell);
    if (!numeral || numeral->figures.find(',') == kNowhere) continue;
    if (cell.data() == line.data() && line.substr(cell.size()).starts_with(", ")) return true;
    if (cell.data() == line.data()) continue;
    const char before = cell.data()[-1];
    if (before == '"') continue;
    if (before == ' ' || numeral->measure == Measure::money || cell.find(",0") != kNowhere)
      return true;
  }
  return false;
}

std::optional<Separator> comma_kind(const LineSample& sample, Content content) {
  const Trial plain(sample, Separator::comma);
  const Trial free(sample, Separator::free_comma);
  const bool grouped = free.convincing && std::ranges::any_of(sample.all, shows_grouping);
  if (plain.header_width > 0) {
    if (grouped && free.fitting == plain.fitting && free.all_as_wide_as(plain.header_width))
      return Separator::free_comma;
    if (plain.fitting > 0) return Separator::comma;
  }
  if (grouped) return Separator::free_comma;
  if (free.convincing) return Separator::comma;
  // "One, Alfa 5,120,000" has a free comma as well, but no number of its own beside it.
  if ((content == Content::prizes || free.fitting > 0) && counts_up_before_comma(sample))
    return Separator::comma;
  return std::nullopt;
}

}  // namespace

std::vector<Separator> separators_of(std::string_view text, Content content) {
  if (begins_with(text, "sep=;")) return {Separator::semicolon};
  if (begins_with(text, "sep=,")) return {Separator::comma};
  const LineSample sample(text);
  std::vector<Separator> found;
  for (const Separator separator : {Separator::tab, Separator::semicolon, Separator::bar}) {
    if (Trial(sample, separator).convincing) found.push_back(separator);
  }
  if (const auto comma = comma_kind(sample, content)) found.push_back(*comma);

  // A gap cannot show an empty cell, so it serves only where no row lacks one. People also press
  // Tab until the columns line up.
  const bool has_tabs = found == std::vector{Separator::tab};
  if (has_tabs ? text.substr(0, 1 << 16).find("\t\t") == kNowhere : !found.empty()) return found;
  const Trial gaps(sample, Separator::wide_gap);
  const bool is_even = gaps.convincing && gaps.widths.size() == 1 &&
                       (gaps.header_width > 0 ? gaps.all_as_wide_as(gaps.header_width)
                                              : has_tabs || *gaps.widths.begin() > 2);
  if (is_even &&
      (has_tabs || gaps.fitting + (gaps.header_width > 0 ? 2 : 0) >= sample.entries.size()))
    found.push_back(Separator::wide_gap);
  return found;
}

}  // namespace payjump::io
