#include "io/read/sheet/loose_layout.hpp"

#include <algorithm>
#include <map>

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
};

std::string_view take_place(std::string_view& line, Lead lead) {
  std::string_view rest = line;
  const auto label = take_place_label(rest);
  if (!label) return {};
  std::string_view place = trimmed({line.data(), rest.data()});
  const bool has_amount = has_digit(rest) && !is_stray_group(rest) && !rest.starts_with('(');
  const bool runs_on = leading_digits(rest) > 0 && mentions(place, " ");
  if (label->is_range && lead == Lead::single_place && (!has_amount || runs_on)) {
    take_single_place(rest = line);
    place = trimmed({line.data(), rest.data()});
    skip_dash(rest);
  }
  if (rest.data() == place.data() + place.size()) skip_dash(rest);  // no minus sign: "1st-500"
  line = rest;
  return place;
}

LooseLayout::LooseLayout(const Texts& entries, Content content, Lead lead, Spaces spaces)
    : content_(content), lead_(lead), spaces_(spaces) {
  std::map<std::size_t, std::size_t> lines_with;
  std::size_t worded = 0;
  std::size_t ending_in_words = 0;
  for (const std::string_view line : entries) {
    const Parts parts = parts_of(line);
    if (parts.numbers() > 0 || lead == Lead::number) ++lines_with[parts.numbers()];
    worded += parts.first_number > 0 && (lead < Lead::place || !parts.lead.empty()) ? 1 : 0;
    ending_in_words += parts.end_of_numbers < parts.tokens.size() ? 1 : 0;
  }
  // On a tie the fewer numbers, as a name may end in one.
  const auto usual =
      std::ranges::max_element(lines_with, {}, [](auto& kind) { return kind.second; });
  numbers_ = usual == lines_with.end() ? 1 : usual->first;
  has_last_words_ = 2 * ending_in_words > entries.size();
  // Beside a few prizes, words change what they mean: "4th and below $100".
  has_words_ = lead == Lead::number || 2 * worded >= entries.size() ||
               (lead >= Lead::place && content == Content::chips && worded > 0 && !has_last_words_);
}

LooseLayout::Parts LooseLayout::parts_of(std::string_view line) const {
  Parts parts;
  if (lead_ >= Lead::place) parts.lead = take_place(line, lead_);
  const std::size_t last_word = line.rfind(' ') + 1;
  const bool parted =
      spaces_ == Spaces::group_but_for_last && leading_digits(line.substr(last_word)) > 0;
  auto& tokens = parts.tokens;
  tokens = tokens_of(parted ? line.substr(0, last_word) : line, spaces_ != Spaces::part);
  if (parted) std::ranges::copy(tokens_of(line.substr(last_word), false), back_inserter(tokens));
  if (lead_ == Lead::number && !tokens.empty() && tokens.front().numeral) {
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

/// Whether the first `words` tokens, which would be a name, hold an amount or the start of one.
bool LooseLayout::hides_an_amount(const Parts& parts, std::size_t words) const {
  for (std::size_t at = 0; at < words; ++at) {
    const Token& token = parts.tokens[at];
    if (content_ == Content::prizes &&
        (token.numeral || (lead_ != Lead::number && place_label_in(token.text))))
      return true;
    if (!token.numeral) continue;
    const Token* const next =
        at + 1 == words && words < parts.tokens.size() ? &parts.tokens[words] : nullptr;
    if (next != nullptr && at > 0 && token.text.size() <= 3 && leading_digits(next->text) == 3) {
      // "Bravo 83 500", "Bravo 1, 250,000".
      const std::string_view gap(token.whole.end(), next->whole.begin());
      if (gap == ", " || gap == " ," || (gap == " " && is_digits(next->text))) return true;
    }
    // "50 Cent 200" is a name and a stack, where "8,400 Agent 47" is a stack and a name.
    if (at == 0 && words > 1 && token.text.size() > 2 && numbers_ > 0 &&
        token.numeral->value_alone() > amount_in(parts.tokens[words].text))
      return true;
    const bool ends_name = next != nullptr && next->set_off && !token.set_off;
    const bool is_label = is_digits(token.text) && (at == 0 || token.text.size() <= 2 || ends_name);
    if (!is_label && !(at == 0 && words > 1 && !parts.tokens[1].numeral)) return true;
  }
  return false;
}

Texts LooseLayout::cells(std::string_view line) const {
  const Parts parts = parts_of(line);
  const auto& tokens = parts.tokens;
  if (parts.numbers() < numbers_ || (lead_ != Lead::none && parts.lead.empty())) return {};
  const std::size_t end = numbers_ == 0 ? tokens.size() : parts.end_of_numbers;
  const std::size_t words = end - numbers_;
  if ((words > 0 && !has_words_) || hides_an_amount(parts, words)) return {};
  std::string_view last_words;
  if (end < tokens.size()) {
    last_words = {tokens[end].whole.begin(), tokens.back().whole.end()};
    const bool is_aside = content_ == Content::chips && tokens[end].is_bracketed();
    const bool adds = content_ == Content::prizes && last_words.find_first_of("+&") != kNowhere;
    if (!(has_last_words_ || is_aside) || adds) return {};
  }

  Texts cells;
  if (lead_ != Lead::none) cells.push_back(parts.lead);
  if (has_words_) cells.emplace_back();
  if (words > 0) {  // a name keeps the punctuation that it starts with
    cells.back() = {lead_ == Lead::none ? line.begin() : tokens.front().whole.begin(),
                    tokens[words - 1].whole.end()};
  }
  for (std::size_t at = words; at < end; ++at) cells.push_back(tokens[at].text);
  if (has_last_words_) cells.push_back(last_words);
  return cells;
}

Texts LooseLayout::header_cells(std::span<const std::string_view> headings) const {
  const auto take_while = [&](bool numeric, std::size_t most) {
    const auto is_over_numbers = [](Heading heading) {
      return heading != Heading::name && heading != Heading::surname && heading != Heading::country;
    };
    Texts taken;
    for (; taken.size() < most && !headings.empty(); headings = headings.subspan(1)) {
      if (is_over_numbers(heading_of(headings.front())) != numeric) break;
      taken.push_back(headings.front());
    }
    return taken;
  };
  Texts cells;
  const auto add_first = [&](std::span<const std::string_view> taken) {
    cells.push_back(taken.empty() ? "" : taken.front());
  };
  if (lead_ != Lead::none) add_first(take_while(true, headings.size() > numbers_ ? 1 : 0));
  if (has_words_) add_first(take_while(false, kNowhere));
  const Texts numeric = take_while(true, kNowhere);
  if (numeric.size() != numbers_) return {};
  cells.insert(cells.end(), numeric.begin(), numeric.end());
  if (has_last_words_) add_first(headings);
  return cells;
}

std::size_t LooseLayout::width() const {
  return (lead_ == Lead::none ? 0 : 1) + (has_words_ ? 1 : 0) + numbers_ +
         (has_last_words_ ? 1 : 0);
}

std::string LooseLayout::described() const {
  if (width() == 1) return "one amount to a line";
  return spaces_ == Spaces::part ? "spaces between columns"
                                 : "spaces between columns and groups of digits";
}

}  // namespace payjump::io
