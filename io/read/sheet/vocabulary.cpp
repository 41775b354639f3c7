#include "io/read/sheet/vocabulary.hpp"

#include <utf8proc.h>

#include <algorithm>

#include <toml++/toml.h>
#include <array>
#include <string>
#include <unordered_map>

#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/values/numeral.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/safe_text.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// No heading or caption is longer, so a long cell costs no more than a short one.
constexpr std::size_t kLongestPhrase = 160;

/// One table of data/words.toml. A phrase means the position of its list among `keys`, from 1.
template <class Meaning>
class Glossary {
 public:
  Glossary(std::string_view table, Words keys) {
    static const toml::table kWords = toml::parse(std::string_view(
#include "words.inc"
        ));
    for (const std::string_view& key : keys) {
      for (std::string_view list = kWords[table][key].ref<std::string>(); !list.empty();)
        meanings_.emplace(trimmed(take_until(list, ',')),
                          static_cast<Meaning>(&key - keys.begin() + 1));
    }
  }

  Meaning operator[](std::string_view phrase) const {
    const auto found = meanings_.find(phrase);
    return found == meanings_.end() ? Meaning() : found->second;
  }

  [[nodiscard]] bool has_part_of(std::string_view text) const {
    return std::ranges::any_of(meanings_,
                               [&](const auto& known) { return mentions(text, known.first); });
  }

 private:
  std::unordered_map<std::string_view, Meaning> meanings_;
};

const Glossary<Heading>& headings() {
  static const Glossary<Heading> kGlossary(
      "heading",
      {"place", "last_place", "name", "surname", "country", "chips", "of_chips", "big_blinds",
       "bounty", "prize", "percent", "table", "seat", "count", "quantity"});
  return kGlossary;
}

const Glossary<Word>& label_words() {
  static const Glossary<Word> kGlossary(
      "label", {"filler", "topic", "total", "pool", "players", "average", "subject", "numbered",
                "suspect", "title", "namelike", "month", "most", "least", "blind", "position"});
  return kGlossary;
}

/// The text's words in lower case, one space apart, with no digits or punctuation.
std::string plain_words(std::string_view text) {
  std::string words;
  for (text = text.substr(0, kLongestPhrase); !text.empty();) {
    // Most are ASCII, and a sheet may have a million names.
    const char byte = text.front();
    if (is_ascii(byte)) text.remove_prefix(1);
    const auto code = is_ascii(byte) ? 0 : static_cast<utf8proc_int32_t>(take_character(text).code);
    const utf8proc_category_t category = code == 0 ? UTF8PROC_CATEGORY_CN : utf8proc_category(code);
    if (is_letter(byte)) {
      words += lowered(byte);
    } else if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC) {
      utf8proc_uint8_t bytes[4];
      words.append(bytes, bytes + utf8proc_encode_char(utf8proc_tolower(code), bytes));
    } else if (!words.empty() && words.back() != ' ') {
      words += ' ';
    }
  }
  if (words.ends_with(' ')) words.pop_back();
  return words;
}

template <class Test>
bool any_word(std::string_view words, Test test) {
  while (!words.empty()) {
    if (test(take_word(words))) return true;
  }
  return false;
}

/// "Prize" for "Prize (USD)" and "Prize EUR".
std::string heading_phrase(std::string_view cell) {
  std::string phrase = plain_words(cell.substr(0, cell.find_first_of("([")));
  const std::size_t last = phrase.rfind(' ');
  if (last != kNowhere && headings()[phrase] == Heading::unknown &&
      is_unit(phrase.substr(last + 1)) && headings()[phrase.substr(last + 1)] == Heading::unknown) {
    phrase.resize(last);
  }
  return phrase;
}

/// "Table 2", or the end of "Sunday Million, Day 2".
bool ends_in_numbered_word(std::string_view text) {
  const std::size_t space = text.rfind(' ');
  std::string_view number = text.substr(space + 1);
  skip_prefix(number, {"#"});
  if (space == kNowhere || number.size() > 2 || !is_digits(number)) return false;
  text = text.substr(0, space);
  const std::string_view word = text.substr(text.rfind(' ') + 1);
  return !has_digit(word) && label_words()[plain_words(word)] == Word::numbered;
}

/// "Level99", at the start of a label or a line.
bool is_screen_name(std::string_view text) {
  const auto end =
      std::ranges::find_if(text, [](char byte) { return !is_letter(byte) && byte != '_'; });
  return end != text.begin() && end != text.end() && is_digit(*end);
}

}  // namespace

Heading heading_of(std::string_view cell) {
  if (cell == "#" || cell == "№") return Heading::place;
  if (cell.empty() || numeral_in(cell)) return Heading::unknown;
  if (cell.find('%') != kNowhere) return Heading::percent;
  const std::string words = plain_words(cell);
  const auto has = [&](Heading heading) {
    return any_word(words, [&](std::string_view word) { return headings()[word] == heading; });
  };
  if (has(Heading::big_blinds)) return Heading::big_blinds;
  if (has(Heading::percent)) return Heading::percent;
  const Heading exact = headings()[heading_phrase(cell)];
  if (exact != Heading::unknown) return exact;
  if (has(Heading::count) || has(Heading::table) || has(Heading::seat) || has(Heading::bounty))
    return Heading::count;
  if (has(Heading::chips)) return Heading::of_chips;
  if (has(Heading::prize) || is_unit(cell)) return Heading::of_prizes;
  return Heading::unknown;
}

bool is_exact_heading(std::string_view text) {
  return text == "#" || text == "%" ||
         (!has_digit(text) && headings()[heading_phrase(text)] != Heading::unknown);
}

double scale_of_heading(std::string_view cell) {
  static const Glossary<std::size_t> kScales("scale", {"thousand", "myriad", "million"});
  // "($000)", "000s" and "x 1,000". With no "x", a number may be the pool or the entrants.
  const std::string words = plain_words(cell);
  std::string digits;
  std::ranges::copy_if(cell, back_inserter(digits), is_digit);
  const bool multiplies =
      mentions(cell, "×") || mentions(cell, "/") || any_word(words, [](std::string_view word) {
        return word == "x" || word == "in" || word == "s";
      });
  if (multiplies && digits.starts_with('1')) digits.erase(0, 1);
  if (digits == "000" || digits == "000000") return digits == "000" ? 1e3 : 1e6;
  std::size_t scale = 0;
  for (std::string_view rest = words; !rest.empty() && digits.empty();)
    scale = std::max(scale, kScales[take_word(rest)]);
  return std::array{1.0, 1e3, 1e4, 1e6}[scale];
}

bool is_heading_of_other_chips(std::string_view cell) {
  static const Glossary<bool> kGlossary("other", {"other_chips"});
  return any_word(plain_words(cell), [](std::string_view word) { return kGlossary[word]; });
}

std::vector<std::string_view> headings_in(std::string_view line) {
  const std::vector<Token> tokens = tokens_of(has_digit(line) ? "" : line, false);
  std::vector<std::string_view> headings;
  for (std::size_t first = 0, end = 0; first < tokens.size(); first = end) {
    // The longest phrase wins. A sign is a heading of its own, and a bracket closes one.
    for (std::size_t last = first; last < std::min(first + 3, tokens.size()); ++last) {
      const bool is_sign = tokens[last].text == "#" || tokens[last].text == "%";
      if (is_sign && last > first) break;
      if (is_exact_heading({tokens[first].whole.begin(), tokens[last].whole.end()})) end = last + 1;
      if (is_sign || tokens[last].is_bracketed()) break;
    }
    if (end == first) return {};
    headings.emplace_back(tokens[first].whole.begin(), tokens[end - 1].whole.end());
  }
  return headings;
}

Wording::Wording(std::string_view label) {
  static const Glossary<bool> kAlsoNames("other", {"also_names"});
  if (is_digits(label)) return;
  if (is_screen_name(label)) {
    kinds = 1U << static_cast<int>(Word::other);
    if (std::ranges::count(label, ' ') < 2) return;
  }
  // What follows a bracket only adds to a label: "Total (9 players)".
  const std::string words = plain_words(label.substr(0, label.find('(', 1)));
  for (std::string_view left = words; !left.empty();) {
    const std::string_view word = take_word(left);
    const Word kind = label_words()[word];
    const bool is_a_numbers = kind == Word::other && kinds != 0 && !has(Word::other) &&
                              (word.size() == 1 || is_unit(word));  // "Day 1A", "Total 5 Mio"
    if (!is_a_numbers) kinds |= 1U << static_cast<int>(kind);
  }
  std::string_view rest = label;
  const bool may_be_entry = has(Word::other) ||
                            (kAlsoNames[words] && label.find_first_of(":#") == kNowhere) ||
                            take_place_label(rest).value_or(PlaceLabel()).marked;
  const bool is_remark = has(Word::players, Word::average, Word::subject) ||
                         (has(Word::numbered) && has(Word::filler, Word::topic, Word::title));
  if (label.starts_with("# ") || label.starts_with("//")) {
    caption = Caption::comment;
  } else if ((is_remark && !may_be_entry) ||
             (has(Word::numbered) && ends_in_numbered_word(label))) {
    caption = Caption::remark;
  } else if (!may_be_entry && has(Word::pool, Word::total) && !has(Word::suspect, Word::blind)) {
    caption = has(Word::pool) ? Caption::pool : Caption::total;
  }
}

bool has_stem_of_note(std::string_view label) {
  static const Glossary<bool> kGlossary("other", {"stems"});
  std::string letters = plain_words(label);
  std::erase(letters, ' ');
  return kGlossary.has_part_of(letters);
}

bool is_elimination(std::string_view cell) {
  static const Glossary<bool> kGlossary("other", {"eliminations"});
  return kGlossary[plain_words(cell)];
}

bool is_placeholder(std::string_view cell) {
  static const Glossary<bool> kGlossary("other", {"placeholders"});
  if (cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?')))
    return true;  // "#DIV/0!"
  return !cell.empty() && cell != "#" && cell != "%" && !has_digit(cell) && !is_unit(cell) &&
         (plain_words(cell).empty() || kGlossary[plain_words(cell)]);
}

}  // namespace payjump::io
