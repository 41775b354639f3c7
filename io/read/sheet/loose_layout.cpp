#include "io/read/sheet/loose_layout.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "io/read/sheet/big_blind_fit.hpp"
#include "io/read/sheet/loose_tokens.hpp"
#include "io/read/sheet/vocabulary.hpp"
#include "io/read/values/place_label.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {

/// A line's tokens. Those from `first_number` to `end_of_numbers` are its last run of numbers.
struct LooseLayout::Parts {
  std::string_view lead;
  std::vector<Token> tokens;
  std::size_t first_number = 0;
  std::size_t end_of_numbers = 0;

  [[nodiscard]] std::size_t numbers() const { return end_of_numbers - first_number; }

  [[nodiscard]] std::string_view text(std::size_t first, std::size_t end) const {
    if (first == end) return {};
    return {tokens[first].whole.begin(), tokens[end - 1].whole.end()};
  }
};

namespace {

using Entries = std::span<const std::string_view>;

template <class Test>
bool holds_for_most(Entries entries, Test test) {
  return 2 * static_cast<std::size_t>(std::count_if(entries.begin(), entries.end(), test)) >
         entries.size();
}

/// Whether what follows a place can hold its amount. "000" is the rest of a number.
bool can_follow_place(std::string_view rest) {
  return has_digit(rest) && !is_stray_group(rest) && !rest.starts_with('(');
}

/// Whether a number of a thousand or more is written with no space in it.
bool is_written_solid(const Token& token) {
  if (!token.numeral || token.numeral->figures.find(kNoBreakSpace) != kNowhere) return false;
  return token.numeral->fits('.')
             ? token.numeral->value('.').value_or(0) >= 1000 && token.numeral->exponent == 0
             : token.numeral->value(',').value_or(0) >= 1000;
}

bool is_numeric(Heading heading) {
  return heading != Heading::name && heading != Heading::surname && heading != Heading::country;
}

}  // namespace

LooseLayout::LooseLayout(Entries entries, std::string_view header, Content content,
                         const ReadOptions& options)
    : content_(content), headings_(headings_in(header)) {
  learn_places(entries);
  learn_grouping(entries, options);
  learn_big_blinds(entries);
  learn_columns(entries);
}

void LooseLayout::learn_places(Entries entries) {
  // "1 - 2 500" is no range if second place has a line of its own.
  const bool second_stands_alone = std::ranges::any_of(entries, [](std::string_view line) {
    return take_single_place(line).value_or(PlaceLabel()).first == 2;
  });
  for (std::string_view line : entries) {
    const auto label = take_place_label(line);
    if (!label || label->first != 1) continue;
    dash_follows_place_ = label->is_range
                              ? second_stands_alone || label->last == 1 || !can_follow_place(line)
                              : !label->marked && skip_dash(line);
    break;
  }
  // Bare numbers are places if they count up from 1.
  std::size_t last = 0;
  has_places_ = holds_for_most(entries, [&](std::string_view line) {
    const auto label = place_label_in(take_lead(line));
    if (!label || !has_digit(line) || is_stray_group(line)) return false;
    const bool counts_up = last == 0 ? label->first == 1 : label->first > last;
    if (counts_up) last = label->first;
    return counts_up || label->marked;
  });
}

void LooseLayout::learn_grouping(Entries entries, const ReadOptions& options) {
  bool proven = false;
  bool disproven = false;
  bool some_line_lacks_groups = false;
  for (const std::string_view line : entries) {
    spaces_group_ = false;
    const Parts apart = parts_of(line);
    spaces_group_ = true;
    const std::size_t joined =
        apart.tokens.size() - std::min(apart.tokens.size(), parts_of(line).tokens.size());
    some_line_lacks_groups |= joined == 0;
    proven |= joined > 1;
    for (std::size_t at = 0; at < apart.end_of_numbers; ++at) {
      proven |= joined > 0 && is_stray_group(apart.tokens[at].text);
      disproven |= at >= apart.first_number && is_written_solid(apart.tokens[at]);
    }
  }
  // Otherwise "alfa 512 400" stays two columns, for the user to choose between or to join.
  const auto amounts = std::count_if(headings_.begin(), headings_.end(), [](auto heading) {
    return is_numeric(heading_of(heading)) && heading_of(heading) != Heading::place;
  });
  const bool asked = options.decimal.has_value() || amounts == 1 || content_ == Content::prizes;
  spaces_group_ = !options.chips_column.has_value() || content_ == Content::prizes
                      ? proven || (!disproven && (some_line_lacks_groups || asked))
                      : proven && !disproven;
}

/// "Alfa 2 500 000 250" is chips and big blinds if a heading says so, or one blind fits every line.
void LooseLayout::learn_big_blinds(Entries entries) {
  if (!spaces_group_ || content_ != Content::chips) return;
  ends_in_big_blinds_ = true;
  if (!headings_.empty() && heading_of(headings_.back()) == Heading::big_blinds) return;
  BigBlindFit blind;
  std::size_t fitted = 0;
  for (const std::string_view line : entries) {
    const Parts parts = parts_of(line);
    if (parts.numbers() < 2) continue;
    const auto& stack = parts.tokens[parts.end_of_numbers - 2].numeral;
    const auto& count = parts.tokens[parts.end_of_numbers - 1].numeral;
    blind.add(*stack, *count);
    ++fitted;
  }
  ends_in_big_blinds_ = fitted > 1 && 2 * fitted > entries.size() && blind.fits();
}

void LooseLayout::learn_columns(Entries entries) {
  has_leading_number_ = !has_places_ && holds_for_most(entries, [&](std::string_view line) {
    const Parts parts = parts_of(line);
    return !parts.tokens.empty() && parts.tokens.front().numeral &&
           std::any_of(parts.tokens.begin(), parts.tokens.end(),
                       [](const Token& token) { return !token.numeral; });
  });

  // The most usual count of numbers, and on a tie the smaller, as a name may end in one.
  std::map<std::size_t, std::size_t> lines_with;
  for (const std::string_view line : entries) ++lines_with[parts_of(line).numbers()];
  if (!has_leading_number_) lines_with.erase(0);
  const auto usual =
      std::max_element(lines_with.begin(), lines_with.end(),
                       [](const auto& a, const auto& b) { return a.second < b.second; });
  numbers_ = usual == lines_with.end() ? 1 : usual->first;

  const auto has_words = [&](std::string_view line) {
    const Parts parts = parts_of(line);
    return parts.first_number > 0 && (!has_places_ || !parts.lead.empty());
  };
  // Beside a few prizes, words change what they mean: "4th and below $100".
  has_words_ = has_places_ && content_ == Content::chips
                   ? std::any_of(entries.begin(), entries.end(), has_words)
                   : 2 * static_cast<std::size_t>(
                             std::count_if(entries.begin(), entries.end(), has_words)) >=
                         entries.size();
  has_words_ |= has_leading_number_;
  has_last_words_ = holds_for_most(entries, [&](std::string_view line) {
    const Parts parts = parts_of(line);
    return parts.end_of_numbers < parts.tokens.size();
  });
}

std::string_view LooseLayout::take_lead(std::string_view& line) const {
  std::string_view rest = line;
  const auto label = take_place_label(rest);
  if (!label) return {};
  std::string_view lead = trimmed({line.data(), rest.data()});
  if (label->is_range && dash_follows_place_) {
    const bool runs_on = leading_digits(rest) > 0 && lead.find(' ') != kNowhere;
    if (runs_on || !can_follow_place(rest)) {
      take_single_place(rest = line);
      lead = trimmed({line.data(), rest.data()});
      skip_dash(rest);
    }
  }
  if (rest.data() == lead.data() + lead.size()) skip_dash(rest);  // no minus sign: "1st-500"
  line = rest;
  return lead;
}

LooseLayout::Parts LooseLayout::parts_of(std::string_view line) const {
  Parts parts;
  if (has_places_) parts.lead = take_lead(line);
  const std::size_t last_word = line.rfind(' ') + 1;
  const bool parted = ends_in_big_blinds_ && leading_digits(line.substr(last_word)) > 0;
  parts.tokens = tokens_of(parted ? line.substr(0, last_word) : line, spaces_group_);
  if (parted) {
    for (const Token& token : tokens_of(line.substr(last_word), false))
      parts.tokens.push_back(token);
  }
  auto& tokens = parts.tokens;
  if (has_leading_number_ && !tokens.empty() && tokens.front().numeral) {
    parts.lead = tokens.front().text;
    tokens.erase(tokens.begin());
  }
  std::size_t end = tokens.size();
  while (end > 0 && !tokens[end - 1].numeral) --end;
  parts.end_of_numbers = parts.first_number = end == 0 ? tokens.size() : end;
  while (end > 0 && parts.first_number > 0 && tokens[parts.first_number - 1].numeral)
    --parts.first_number;
  return parts;
}

/// Whether the first `words` tokens, which would be a name, hold what may be an amount instead.
bool LooseLayout::hides_an_amount(const Parts& parts, std::size_t words) const {
  for (std::size_t at = 0; at < words; ++at) {
    const Token& token = parts.tokens[at];
    if (content_ == Content::prizes && (token.numeral || may_change_an_amount(token.text) ||
                                        (!has_leading_number_ && place_label_in(token.text))))
      return true;
    if (!token.numeral) continue;
    const bool ends_name =
        at + 1 == words && words < parts.tokens.size() && parts.tokens[words].set_off;
    const bool is_label = is_digits(token.text) &&
                          (at == 0 || token.text.size() <= 2 || (ends_name && !token.set_off));
    if (!is_label && !(at == 0 && words > 1 && !parts.tokens[1].numeral)) return true;
  }
  return false;
}

/// Whether the name would end in the first half of a number: "Bravo 83 500", "Bravo 1, 250,000".
bool LooseLayout::splits_a_number(const Parts& parts, std::size_t words) {
  if (words < 2 || words == parts.tokens.size()) return false;
  const Token& before = parts.tokens[words - 1];
  const Token& after = parts.tokens[words];
  if (!before.numeral || before.text.size() > 3 || leading_digits(after.text) != 3) return false;
  const std::string_view gap(before.whole.end(), after.whole.begin());
  return gap == ", " || gap == " ," || (gap == " " && is_digits(after.text));
}

std::vector<std::string_view> LooseLayout::cells(std::string_view line) const {
  const Parts parts = parts_of(line);
  const bool has_lead = has_places_ || has_leading_number_;
  if (parts.numbers() < numbers_ || (has_lead && parts.lead.empty())) return {};
  const std::size_t end = numbers_ == 0 ? parts.tokens.size() : parts.end_of_numbers;
  const std::size_t words = end - numbers_;
  if ((words > 0 && !has_words_) || hides_an_amount(parts, words) || splits_a_number(parts, words))
    return {};
  const std::string_view last_words = parts.text(end, parts.tokens.size());
  if (!last_words.empty()) {
    const bool is_aside = content_ == Content::chips && parts.tokens[end].is_bracketed();
    const bool adds_to_prize =
        content_ == Content::prizes && last_words.find_first_of("+&") != kNowhere;
    if (!(has_last_words_ || is_aside) || adds_to_prize ||
        may_change_an_amount(parts.tokens[end].text))
      return {};
  }

  std::vector<std::string_view> cells;
  if (has_lead) cells.push_back(parts.lead);
  if (has_words_) {
    // A name keeps the punctuation that it starts with.
    const char* const start = has_lead || words == 0 ? parts.text(0, words).data() : line.data();
    cells.push_back(words == 0 ? std::string_view()
                               : std::string_view(start, parts.tokens[words - 1].whole.end()));
  }
  for (std::size_t at = words; at < end; ++at) cells.push_back(parts.tokens[at].text);
  if (has_last_words_) cells.push_back(last_words);
  return cells;
}

std::vector<std::string_view> LooseLayout::header_cells() const {
  std::span<const std::string_view> rest = headings_;
  std::vector<std::string_view> cells;
  const auto take_while = [&](bool numeric, std::size_t most) {
    std::size_t count = 0;
    while (count < std::min(most, rest.size()) && is_numeric(heading_of(rest[count])) == numeric)
      ++count;
    const auto taken = rest.first(count);
    rest = rest.subspan(count);
    return taken;
  };
  const auto add_first = [&](std::span<const std::string_view> taken) {
    cells.push_back(taken.empty() ? "" : taken.front());
  };
  if (has_places_ || has_leading_number_)
    add_first(take_while(true, rest.size() > numbers_ ? 1 : 0));
  if (has_words_) add_first(take_while(false, rest.size()));
  const auto numeric = take_while(true, rest.size());
  if (numeric.size() != numbers_) return {};
  cells.insert(cells.end(), numeric.begin(), numeric.end());
  if (has_last_words_) add_first(rest);
  return cells;
}

std::vector<std::string_view> headings_in(std::string_view line) {
  constexpr std::size_t kMostWords = 3;
  const std::vector<Token> tokens = has_digit(line) ? std::vector<Token>() : tokens_of(line, false);
  std::vector<std::string_view> headings;
  for (std::size_t at = 0; at < tokens.size();) {
    const auto phrase = [&](std::size_t words) {
      return std::string_view(tokens[at].whole.begin(), tokens[at + words - 1].whole.end());
    };
    // A sign is a heading of its own, and a bracket closes one: "# Player Prize (USD) %".
    const auto is_heading = [&](std::size_t words) {
      const auto first = tokens.begin() + at;
      const auto last = first + words - 1;
      const bool has_sign = std::any_of(first, last + 1, [](const Token& token) {
        return token.text == "#" || token.text == "%";
      });
      const bool runs_past_bracket = std::any_of(first, last, std::mem_fn(&Token::is_bracketed));
      return (words == 1 || (!has_sign && !runs_past_bracket)) && is_exact_heading(phrase(words));
    };
    std::size_t words = std::min(kMostWords, tokens.size() - at);
    while (words > 0 && !is_heading(words)) --words;
    if (words == 0) return {};
    headings.push_back(phrase(words));
    at += words;
  }
  return headings;
}

}  // namespace payjump::io
