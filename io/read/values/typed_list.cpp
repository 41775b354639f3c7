#include "io/read/values/typed_list.hpp"

#include <algorithm>
#include <vector>

#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr std::string_view kListSeparators = " \t/;|";

/// The text less a separator at its end.
std::string_view list_body(std::string_view text) {
  text = trimmed(text);
  skip_suffix(text, {",", ";"});
  return text;
}

bool commas_separate(std::string_view list) {
  return list.find_first_of(kListSeparators) == kNowhere;
}

/// Cuts at each of `marks`, and at a comma before a space. Empty pieces stay, to be refused.
Pieces cut_at(std::string_view list, std::string_view marks) {
  Pieces pieces;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= list.size(); ++at) {
    if (at == list.size() || marks.find(list[at]) != kNowhere || list.substr(at, 2) == ", ") {
      pieces.push_back(trimmed(list.substr(start, at - start)));
      start = at + 1;
    }
  }
  return pieces;
}

/// Cuts at spaces too, but keeps a unit with its number: "500 €", "$ 500", "1.2 M".
void add_words(std::string_view piece, Pieces& pieces) {
  const std::size_t first = pieces.size();
  const bool signs_lead = !has_digit(piece.substr(0, piece.find(' ')));
  bool awaits_figures = false;
  do {
    const std::string_view word = take_word(piece);
    const bool leads = signs_lead && numeral_in(std::string(word) + " 1") && !has_digit(word);
    if (pieces.size() > first && (awaits_figures || (!leads && is_unit(word)))) {
      pieces.back() = {pieces.back().begin(), word.end()};
    } else {
      pieces.push_back(word);
    }
    awaits_figures = leads;
  } while (!piece.empty());
}

bool are_numbers(const Pieces& pieces) {
  return std::all_of(pieces.begin(), pieces.end(),
                     [](std::string_view piece) { return numeral_in(piece).has_value(); });
}

Pieces pieces_of(std::string_view list) {
  if (commas_separate(list)) return cut_at(list, ",");
  Pieces between_marks = cut_at(list, "/;|");
  Pieces words;
  for (const std::string_view piece : between_marks) add_words(piece, words);
  // "5 120 000; 3 438 000" has only one reading.
  const bool spaces_group = between_marks.size() > 1 && are_numbers(between_marks) &&
                            std::any_of(words.begin(), words.end(), is_stray_group);
  return spaces_group ? between_marks : words;
}

/// Whether the pieces could be groups of digits, and do not fall as a ladder of hundreds does.
bool may_be_groups(const Pieces& pieces) {
  bool rises_to_a_group = false;
  std::string_view before;
  for (const std::string_view piece : pieces) {
    const auto numeral = numeral_in(piece);
    if (!numeral) return false;
    const std::string_view whole = numeral->figures.substr(0, leading_digits(numeral->figures));
    if (whole.size() > 3) return false;
    if (whole.size() == 3 && !before.empty() && (before.size() < 3 || before < whole)) {
      rises_to_a_group = true;
    }
    before = whole.size() == numeral->figures.size() ? whole : std::string_view();
  }
  return rises_to_a_group;
}

/// Refuses "5000,3000" in "5000,3000, 2000", which is a slip sooner than a decimal comma.
void check_comma_is_decimal(const Source& source, std::string_view piece,
                            bool commas_also_separate) {
  const auto numeral = numeral_in(piece);
  if (!numeral || numeral->fits('.') || numeral->figures.find(',') == kNowhere) return;
  if (commas_also_separate || numeral->figures.size() - numeral->figures.find(',') > 4) {
    source.refuse(0, cited(piece) + " may be one number or two; put a space between all the " +
                         "numbers, or give `decimal=','` if it is one");
  }
}

}  // namespace

bool is_typed_list(std::string_view text) {
  text = list_body(text);
  return text.find('\n') == kNowhere && are_numbers(pieces_of(text));
}

NumberColumn read_typed_list(const Source& source, const std::string& noun,
                             std::optional<char> decimal, DiagnosticSink sink) {
  const std::string_view list = list_body(source.text);
  const Pieces pieces = pieces_of(list);
  const bool commas_also_separate = list.find(", ") != kNowhere;
  NumberColumn column(source, noun, decimal);
  for (const std::string_view piece : pieces) {
    if (is_stray_group(piece)) {
      source.refuse(0, cited(piece) + " looks like a group of digits, not a " + noun +
                           "; write 5000,3000 or, with spaces between them, '5,000 3,000'");
    }
    if (!decimal) check_comma_is_decimal(source, piece, commas_also_separate);
    column.add(piece, 0);
  }
  if (commas_separate(list) && may_be_groups(pieces)) {
    sink.add(
        source.warning("", 0,
                       cited(list) + " is read as " + std::to_string(pieces.size()) +
                           " numbers; if its commas group digits, put spaces between the numbers"));
  }
  // "500,300, 200".
  const auto amount = [](std::string_view piece) { return amount_in(piece).value_or(0); };
  const std::string_view largest = std::ranges::max(pieces, {}, amount);
  if (commas_also_separate && std::ranges::count(largest, ',') == 1 && !mentions(largest, ",0") &&
      amount(largest) > 100 * amount(std::ranges::min(pieces, {}, amount))) {
    sink.add(source.warning(
        "", 0,
        cited(largest) + " is read as one number; if it is two, put a space after its comma"));
  }
  if (const Pieces marked = cut_at(list, "/;|"); !commas_separate(list) && marked.size() > 1 &&
                                                 marked.size() < pieces.size() &&
                                                 are_numbers(marked)) {
    sink.add(source.warning("", 0,
                            cited(list) + " is read as " + std::to_string(pieces.size()) +
                                " numbers; if its spaces group digits, leave them out"));
  }
  return column;
}

}  // namespace payjump::io
