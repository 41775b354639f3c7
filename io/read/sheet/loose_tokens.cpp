#include "io/read/sheet/loose_tokens.hpp"

#include "io/read/read_limits.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// Removes blanks, and the dashes, colons and dots that lead from a name to its number.
void skip_punctuation(std::string_view& text) {
  while (true) {
    text = trimmed(text);
    std::string_view past_dash = text;
    const bool is_dash = skip_dash(past_dash);
    const bool is_minus = is_dash && (text.front() == '-' || text.starts_with("\u2212")) &&
                          !is_blank(past_dash.data()[-1]) && !past_dash.starts_with('>');
    if (is_dash && !is_minus) {
      text = past_dash;
    } else if (text.starts_with("..")) {
      text.remove_prefix(std::min(text.size(), text.find_first_not_of('.')));
    } else if (!skip_prefix(
                   text, {":", "=", "|", ",", ";", ">", "\u2192", "\u2026", "\u2022", "\u00B7"})) {
      return;
    }
  }
}

std::size_t word_length(std::string_view text) {
  if (text.front() == '(' || text.front() == '[') {
    const std::size_t close = text.substr(0, 80).find(text.front() == '(' ? ')' : ']');
    if (close != kNowhere) return close + 1;
  }
  std::size_t end = 1;
  for (; end < text.size() && !is_blank(text[end]); ++end) {
    const char next = end + 1 < text.size() ? text[end + 1] : ' ';
    const bool is_time = is_digit(text[end - 1]) && is_digit(next);
    if (((text[end] == ':' || text[end] == '=') && !is_time) || text[end] == '(' ||
        text[end] == ';' || (text[end] == ',' && !is_time) || (text[end] == '.' && next == '.')) {
      break;
    }
  }
  return end;
}

Token token_of(std::string_view word, bool set_off) {
  Token token{word, word, std::nullopt, set_off};
  if (word.size() > 2 && (word.front() == '(' || word.front() == '[') &&
      (word.back() == ')' || word.back() == ']')) {
    token.text = trimmed(word.substr(1, word.size() - 2));
  }
  token.numeral = numeral_in(token.text);
  return token;
}

/// The one number that a run of words makes, if it does: "$ 5 120", "25 big blinds".
std::optional<Token> joined(const Token& first, const Token& last, bool spaces_group) {
  const Token token = token_of({first.whole.begin(), last.whole.end()}, first.set_off);
  if (!token.numeral || first.is_bracketed()) return std::nullopt;
  // One number has one kind of space in it.
  const std::string_view figures = token.numeral->figures;
  if (mentions(figures, " ") && (!spaces_group || mentions(figures, kNoBreakSpace)))
    return std::nullopt;
  const bool is_next_column =
      last.set_off && is_letter(last.whole.front()) && token.numeral->measure == Measure::plain;
  return is_next_column ? std::nullopt : std::optional(token);
}

}  // namespace

std::vector<Token> tokens_of(std::string_view line, bool spaces_group) {
  std::vector<Token> words;
  for (const char* end_of_last = line.data(); skip_punctuation(line), !line.empty();) {
    if (words.size() == kMaxColumns) return {};
    const bool set_off = line.data() - end_of_last > 1 || (!words.empty() && *end_of_last != ' ');
    words.push_back(token_of(line.substr(0, word_length(line)), set_off));
    line.remove_prefix(words.back().whole.size());
    end_of_last = line.data();
  }
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < words.size(); ++at) {
    Token token = words[at];
    // In "Player 1 500" and "Agent 007: 500" the first number is part of the name.
    const bool is_last = at + 1 == words.size();
    const bool follows_player =
        at == 1 && is_word(words[0].text, "player") && (!is_last || token.text.size() <= 2);
    const bool ends_name =
        at > 0 && !is_last && !tokens.back().numeral && *token.whole.end() == ':';
    if ((follows_player || ends_name) && is_digits(token.whole) && !token.set_off) {
      token.numeral.reset();
    } else if (token.numeral || is_unit(token.text)) {
      for (std::size_t last = at + 1; last < std::min(words.size(), at + 3); ++last) {
        if (const auto longer = joined(token, words[last], spaces_group)) {
          token = *longer;
          at = last;
        }
      }
    }
    tokens.push_back(token);
  }
  return tokens;
}

}  // namespace payjump::io
