#include "io/read/sheet/row_signs.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

#include "io/read/sheet/loose_tokens.hpp"
#include "io/text/safe_text.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io::row_sign {
namespace {

// With these, fewer than 1 in 100 ordinary lists draw a question, as ordinary_lists_test shows.
constexpr double kTimesBelowIfSmall = 8;     ///< The mean, as a blind is.
constexpr double kTimesBelowIfMinute = 200;  ///< As a count is.
constexpr double kStepsInSum = 40;           ///< A rounder stack may be a sum by chance.
constexpr double kStepsInMean = 16;          ///< Likewise.
constexpr double kSlackInTotal = 0.02;       ///< The chips issued seldom match the count.
constexpr std::size_t kFooterRows = 4;
constexpr std::size_t kPlayersPerNamesake = 20;

bool is_year(std::string_view text) {
  return text.size() == 4 && is_digits(text) && text > "2000" && text < "2050";
}

bool starts_in_lower_case(std::string_view word) {
  return !word.empty() &&
         utf8proc_islower(static_cast<utf8proc_int32_t>(take_character(word).code)) != 0;
}

/// For each candidate, the first whose name has the same hash. It probes linearly, as a map of a
/// million nodes would take longer than all the reading.
std::vector<std::uint32_t> first_namesakes(const TableBody& body) {
  constexpr std::uint32_t kVacant = -1;
  std::vector<std::uint32_t> firsts(body.size());
  constexpr std::uint64_t kNameless = 0xCBF29CE484222325;
  std::vector<std::uint64_t> hashes(body.size(), kNameless);
  for (std::size_t at = 0; at < body.size(); ++at) {
    for (const auto column : {body.columns.name, body.columns.surname}) {
      // FNV-1a. A correction may differ in case, or start with a star.
      for (const char byte : body[at][column]) {
        if (byte != '*')
          hashes[at] = (hashes[at] ^ static_cast<unsigned char>(lowered(byte))) * 0x100000001B3;
      }
    }
  }
  std::vector<std::uint32_t> slots(std::bit_ceil(2 * body.size()), kVacant);
  for (std::uint32_t at = 0; at < body.size(); ++at) {
    auto slot = static_cast<std::size_t>(hashes[at] ^ hashes[at] >> 32);
    while (slots[slot &= slots.size() - 1] != kVacant && hashes[slots[slot]] != hashes[at]) ++slot;
    if (slots[slot] == kVacant || hashes[at] == kNameless) slots[slot] = at;
    firsts[at] = slots[slot];
  }
  return firsts;
}

/// Some amounts, in the order of their rows.
struct Run {
  double count = 0, sum = 0, least = INFINITY, most = 0, last = INFINITY;
  bool falls = true;

  void add(double amount, double players) {
    *this = {count + 1, sum + players * amount, std::min(least, amount), std::max(most, amount),
             amount,    falls && amount <= last};
  }
  [[nodiscard]] bool has_sum(double amount, double rows, double slack = 1e-12) const {
    return count >= rows && sum > 0 && std::abs(amount - sum) <= slack * sum;
  }
  [[nodiscard]] bool has_mean(double amount) const {
    return std::abs(amount - sum / count) < std::min(1.0, least / 100);
  }
  [[nodiscard]] bool has_extreme(double amount) const { return amount == least || amount == most; }
};

/// Walks down a table, and reads the signs of each row.
class SignReader {
 public:
  explicit SignReader(const TableBody& candidates) : body_(candidates) {
    for (std::size_t at = 0; at < body_.size(); ++at) {
      whole_.add(body_.amounts[at], body_.players(at));
      repeats_ += firsts_[at] == at ? 0 : 1;
    }
    for (std::size_t at = 0; at < std::min(body_.size(), kSampledRows); ++at) {
      const std::string_view figures = numeral_in(body_[at][columns_.amount]).value().figures;
      spaced_ += mentions(figures, " ") ? 1 : 0;
      const Wording words = body_.wordings[body_.rows[at]];
      by_position_ |=
          !words.has(Word::other) &&
          (words.has(Word::position) || (at == 0 && words.has(Word::blind) &&
                                         !is_below_mean(body_.amounts[0], 2) && body_.size() == 2));
      if (!is_year(figures) && !is_below_mean(body_.amounts[at], kTimesBelowIfMinute))
        unit_ = std::gcd(unit_, static_cast<std::int64_t>(std::fmod(body_.amounts[at], 1e12)));
    }
    for (std::size_t row = body_.rows.front(); row < sheet_.size(); ++row)
      last_total_ = body_.wordings[row].caption == Caption::total ? row : last_total_;
  }

  /// Rows must come in order, and each be followed by pass().
  std::uint64_t signs_of(std::size_t row) {
    before_ = std::exchange(signs_, 0);
    cells_ = sheet_[row];
    read_position(row);
    read_words(body_.wordings[row]);
    if (has(kCandidate)) {
      read_label();
      read_amount(body_.amounts[entry_], body_.wordings[row]);
      read_figures(body_.amounts[entry_]);
    } else {
      read_remains();
    }
    return signs_;
  }

  void pass(bool is_entry) {
    if (is_entry) {
      const double players = body_.players(entry_);
      above_.add(body_.amounts[entry_], players);
      section_.add(body_.amounts[entry_], players);
    } else {
      section_ = {};
    }
    entry_ += has(kCandidate) ? 1 : 0;
  }

 private:
  void set(std::uint64_t sign, bool is_seen) { signs_ |= is_seen ? sign : 0; }
  [[nodiscard]] bool has(std::uint64_t sign) const { return (signs_ & sign) != 0; }

  [[nodiscard]] bool is_below_mean(double amount, double times) const {
    return amount > 0 && times * amount * (whole_.count - 1) < whole_.sum - amount;
  }

  void read_position(std::size_t row) {
    const bool is_candidate = entry_ < body_.size() && body_.rows[entry_] == row;
    const auto follows_gap = [&](std::size_t at) {
      return sheet_.follows_gap(at) && !body_.skipped.has(sheet_[at].line - 1);
    };
    set(kCandidate, is_candidate);
    set(kKept, body_.kept.has(cells_.line));
    set(kAboveHeader, row < body_.table.first_row());
    set(kTop, entry_ == 0 && !body_.table.header());
    set(kEdge, has(kTop) || entry_ + 1 == body_.size());
    set(kInside, entry_ > 0 && entry_ < body_.size());
    // A list may be widely spaced throughout, and two rows alone set no pattern.
    set(kApart, (!is_candidate || body_.size() > 2) &&
                    (entry_ == 0 ? follows_gap(row + 1) && !follows_gap(row + 2)
                                 : follows_gap(row) && !follows_gap(row - 1)));
    set(kBelowTotal, row > last_total_);
    set(kRanked, columns_.rank && cells_.filled() > 1 && place_label_in(cells_[columns_.rank]));
    set(kPlaced, columns_.place.has_value());
    set(kByPosition, by_position_);
  }

  void read_words(Wording words) {
    const std::string_view label = body_.label(cells_);
    const auto spaces = std::ranges::count(label, ' ');
    const bool is_of_table = words.has(Word::topic, Word::total, Word::pool, Word::players,
                                       Word::average, Word::subject, Word::blind);
    set(kComment, words.caption == Caption::comment);
    set(kSumCaption, words.caption == Caption::total || words.caption == Caption::pool);
    set(kCaption, words.caption == Caption::remark);
    set(kTotalWord, words.has(Word::total));
    set(kBlindWord, words.has(Word::blind));
    set(kTitleWord, is_of_table || words.has(Word::title));
    set(kTitleWord, words.has(Word::month, Word::numbered) && has_digit(label) && spaces > 0);
    set(kNameWord, words.has(Word::namelike));
    set(kUnknownWord, words.has(Word::other));
    set(kOneWord, spaces == 0);
    // A name of several words ends in one with a capital.
    const bool ends_as_prose =
        spaces > 0 && starts_in_lower_case(label.substr(label.rfind(' ') + 1));
    // Among other words and capitals, "Field" or "Dealer" is part of a name.
    set(kNoteWord,
        is_of_table || (words.has(Word::suspect) && (ends_as_prose || !has(kUnknownWord))));
    const bool is_near_edge = has(kTop) || entry_ + kFooterRows >= body_.size();
    set(kNoteStem, is_near_edge && (spaces > 0 || !has_digit(label)) && has_stem_of_note(label));
    set(kLongLabel, spaces > 1 || ends_as_prose || (spaces > 0 && mentions(label, ": ")));
    set(kSentence,
        ends_as_prose && (spaces > (starts_in_lower_case(label) ? 2 : 1) || label.ends_with('!')));
  }

  /// Titles have small numbers, times and money, so those count only where nothing else shows one.
  [[nodiscard]] bool is_like_a_stack(const Token& token) const {
    if (leading_digits(token.text) == 0) return false;
    const bool is_long =
        !has(kTitleWord | kCaption) || std::ranges::count_if(token.text, is_digit) > 2;
    if (!token.numeral) return is_long && token.text.find_first_of("-/.:") == kNowhere;
    return token.numeral->measure != Measure::money &&
           (is_long || token.numeral->is_shortened ||
            kTimesBelowIfSmall * token.numeral->value_alone().value_or(0) > whole_.least);
  }

  /// For a row that is no candidate.
  void read_remains() {
    const std::string text = cells_.text();
    std::string_view figures = cells_[columns_.amount];
    bool has_stack = false;
    const std::vector<Token> tokens = tokens_of(text, true);
    for (const Token& token : tokens) {
      const bool is_date = is_year(token.text.substr(0, token.text.find_first_of("-/.:"))) ||
                           is_year(token.text.substr(token.text.find_last_of("-/.") + 1));
      set(kYear, is_date);
      has_stack |= !is_date && is_like_a_stack(token);
    }
    const bool is_uncut = cells_.filled() == 1 && !sheet_.delimited && columns_.name;
    set(kEndsInStack,
        is_uncut ? !tokens.empty() && tokens.back().numeral && is_like_a_stack(tokens.back())
                 : body_.fits(cells_));
    std::string_view rest = text;
    set(kPartOfEntry,
        has_stack || is_placeholder(figures) || has(kRanked) ||
            ((columns_.place || columns_.rank) && take_place_label(rest) && !has(kYear)) ||
            (columns_.place && has_digit(text) && !has(kTitleWord)));

    // Nothing comes before first place. One sheet may hold both tables, results list the unpaid
    // too, and a grid the places that only larger fields pay.
    const ColumnProfile& column = body_.table.column(columns_.amount);
    const bool has_key = !cells_[columns_.place].empty() || !cells_[columns_.name].empty();
    const bool is_in_grid = !column.title.empty() && column.heading == Heading::unknown &&
                            cells_.cells.size() > columns_.amount + 1;
    const bool is_unpaid = figures.empty() && (is_in_grid || !cells_[columns_.name].empty());
    const bool heads_columns = entry_ == 0 && cells_.filled() > 1 && !figures.empty() &&
                               (!body_.table.header() || heading_of(figures) != Heading::unknown);
    const bool needs_digits =
        cells_.filled() == 1 ? columns_.place || !columns_.name : heads_columns;
    set(kCannotBeEntry,
        (sheet_.delimited && figures.empty() && !has_key && body_.table.width() > 1) ||
            (needs_digits && !has_digit(text) && !has(kPartOfEntry)));
    skip_prefix(figures, {"$", "€", "£"});
    set(kCannotBeEntry,
        columns_.place &&
            (entry_ > 0 ? is_unpaid || (skip_dash(figures) && figures.empty())
                        : body_.places(0).first == 1 && !place_label_in(cells_[columns_.place])));
  }

  void read_label() {
    const std::string_view name = cells_[columns_.name];
    const auto key = columns_.place ? columns_.place : columns_.name;
    const bool others_have_one =
        key && (columns_.place || 2 * body_.table.column(*key).words > body_.table.sample().size());
    set(kNoLabel, others_have_one && cells_[key].empty() && cells_[columns_.surname].empty() &&
                      !(has(kRanked) && sheet_.delimited));
    set(kNoRank,
        columns_.rank && cells_[columns_.rank].empty() && body_.amounts[entry_] != above_.last);
    const std::size_t first = firsts_[entry_];
    set(kRepeated, first != entry_ && cells_[columns_.rank] == body_[first][columns_.rank] &&
                       (body_.amounts[first] == body_.amounts[entry_] ||
                        kPlayersPerNamesake * repeats_ > body_.size()));
    for (std::size_t column = 0; column < cells_.cells.size() && cells_.cells.size() > 2;
         ++column) {
      if (column != columns_.name && column != columns_.surname && !has_digit(cells_[column]))
        set(kEliminated, body_.amounts[entry_] > 0 && is_elimination(cells_[column]));
    }
    const auto place = leading_digits(name) > 0 ? place_label_in(name) : std::nullopt;
    set(kPrize, place && (place->marked || place->first <= body_.size()) &&
                    !place_label_in(body_[0][columns_.name]));
  }

  void read_amount(double amount, Wording words) {
    const ColumnProfile& column = body_.table.column(columns_.amount);
    const auto rest = std::span(body_.amounts).subspan(entry_);
    const auto is_finer_than = [&](double steps) {
      return amount >= steps * unit_ || std::fmod(amount, unit_) != 0;
    };
    const auto is_sum = [&](double rows, double slack) {
      const Run below{whole_.count - 1, whole_.sum - amount};
      return above_.has_sum(amount, rows, slack) || section_.has_sum(amount, rows, slack) ||
             (entry_ == 0 && (columns_.name || columns_.place) &&
              below.has_sum(amount, rows, slack));
    };
    set(kSmall, is_below_mean(amount, kTimesBelowIfSmall) ||
                    (has(kBlindWord) && kTimesBelowIfSmall * amount * above_.count < above_.sum));
    set(kMinute, columns_.name && unit_ % 25 == 0 && is_below_mean(amount, kTimesBelowIfMinute) &&
                     std::fmod(amount, 25) != 0);
    set(kFooter, has(kSmall) && entry_ > 0 && rest.size() <= kFooterRows &&
                     (has(kApart) || (before_ & kFooter) != 0));
    set(kYear, has(kTop) && (columns_.place ? is_year(cells_[columns_.place])
                                            : columns_.name && !has(kRanked) &&
                                                  is_year(cells_[columns_.amount]) &&
                                                  (has(kSmall) || std::fmod(amount, unit_) != 0)));
    set(kOddMoney, column.money > 0 && 2 * column.money <= column.numbers && columns_.name &&
                       !columns_.place && (entry_ > 0 || has(kTop)) &&
                       !currency_in(cells_[columns_.amount]).empty());
    set(kLostSuffix, amount > 0 && amount <= body_.style.lost_suffix);
    set(kSumOfTwo, is_sum(2, 1e-12));
    // The sum of two others is a player, but no ladder ends in one.
    set(kStatistic, rest.size() == 1
                        ? is_sum(columns_.content == Content::chips ? 3 : 2, kSlackInTotal)
                        : is_sum(3, 1e-12) && is_finer_than(kStepsInSum));
    set(kNoteWord, words.has(Word::numbered) && has(kSmall) && amount < 100);
    set(kNoteWord, !has(kUnknownWord | kRanked) && rest.size() <= 2 && above_.count > 1 &&
                       (words.has(Word::most) ? amount == above_.most
                                              : words.has(Word::least) && amount == above_.least));
    if (rest.size() > kFooterRows || above_.count < 3 || above_.least == above_.most ||
        !columns_.name)
      return;
    const auto is_of_above = [&](double one) {
      return above_.has_mean(one) || above_.has_extreme(one) || one == above_.sum;
    };
    set(kStatistic,
        std::ranges::all_of(rest, is_of_above) &&
            ((before_ & kStatistic) != 0 || (above_.falls && amount == above_.most) ||
             (above_.has_mean(amount)
                  ? is_finer_than(kStepsInMean) && amount != above_.last
                  : rest.front() != rest.back() && above_.most >= kStepsInMean * unit_)));
  }

  /// What stands on either side of a short amount may belong to it.
  void read_figures(double amount) {
    const std::string_view cell = cells_[columns_.amount];
    const std::string_view next = cells_[columns_.amount + 1];
    const std::string_view next_of_other =
        body_[entry_ == 0 ? body_.size() - 1 : entry_ - 1][columns_.amount + 1];
    const bool adjoins =
        amount < 1000 && !next.empty() && next.data() == std::to_address(cell.end()) + 1;
    set(kSplitNumber, cell.size() == 3 && is_stray_group(cell));
    if (sheet_.delimited) {  // "Ana,125,500" under three headings
      return set(kSplitNumber, adjoins && next.data()[-1] == ',' && has(kSmall) &&
                                   next.size() == 3 && is_digits(next) &&
                                   next_of_other.size() != 3);
    }
    // "Agent 47 106", where no other line has a space in its number, or a prize "2 500" that rises.
    const bool is_odd = columns_.name ? spaced_ == 1
                                      : columns_.content == Content::prizes && !columns_.place &&
                                            amount > above_.last && entry_ > 0;
    set(kSplitNumber,
        is_odd && !mentions(cell, " 0") && mentions(numeral_in(cell).value().figures, " "));
    const auto header = body_.table.header();
    if (!adjoins || (header && !sheet_[*header][columns_.amount + 1].empty())) return;
    // After a single space, "ribu" may be a unit as well as "Peru" a country. Units repeat.
    const std::string_view word = next.substr(0, next.find(' '));
    const bool is_known = word.starts_with('(') || numeral_in(word) || place_label_in(word) ||
                          place_label_in(next) || heading_of(word) == Heading::chips;
    const bool may_be_name = columns_.name == columns_.amount + 1 || !starts_in_lower_case(word);
    set(kUnknownUnit,
        !is_known && (!may_be_name || (cell.size() <= 4 && amount != std::floor(amount)) ||
                      word == next_of_other.substr(0, next_of_other.find(' '))));
  }

  const TableBody& body_;
  const TextSheet& sheet_ = body_.table.sheet();
  const EntryColumns& columns_ = body_.columns;
  std::vector<std::uint32_t> firsts_ = first_namesakes(body_);
  std::size_t repeats_ = 0;
  std::size_t spaced_ = 0;                 ///< The amounts whose digits a plain space groups.
  std::int64_t unit_ = 1'000'000'000'000;  ///< What the amounts are multiples of.
  std::size_t last_total_ = kNowhere;
  bool by_position_ = false;
  Run whole_;

  SheetRow cells_;
  std::size_t entry_ = 0;  ///< The candidates above the row.
  std::uint64_t signs_ = 0;
  std::uint64_t before_ = 0;  ///< Those of the row above.
  Run above_;                 ///< The sure entries.
  Run section_;               ///< Those since the last row that was none.
};

}  // namespace

void read_all(const TableBody& candidates,
              const std::function<bool(std::size_t, std::uint64_t)>& is_entry) {
  SignReader reader(candidates);
  const TextSheet& sheet = candidates.table.sheet();
  for (std::size_t row = 0; row < sheet.size(); ++row) {
    if (!candidates.table.is_header(sheet[row])) reader.pass(is_entry(row, reader.signs_of(row)));
  }
}

}  // namespace payjump::io::row_sign
