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

/// Whether `next` belongs to the number before it, or is the number of a currency before it.
bool may_join(const Token& before, const Token& next, bool spaces_group) {
  if (before.is_bracketed()) return false;
  if (!before.numeral)
    return next.numeral && !next.is_bracketed() && is_unit(before.text) &&
           (!next.set_off || has_currency_sign(before.text));
  if (next.is_bracketed()) return true;
  if (!next.numeral) return !has_digit(next.text);
  // One number has one kind of space in it.
  return spaces_group && !next.set_off && before.text.find(kNoBreakSpace) == kNowhere &&
         is_digit(before.text.back()) && leading_digits(next.text) == 3;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view line, bool spaces_group) {
  std::vector<Token> tokens;
  for (const char* end_of_last = line.data(); skip_punctuation(line), !line.empty();) {
    if (tokens.size() == kMaxColumns) return {};
    const bool set_off = line.data() - end_of_last > 1 || (!tokens.empty() && *end_of_last != ' ');
    Token token = token_of(line.substr(0, word_length(line)), set_off);
    line.remove_prefix(token.whole.size());
    end_of_last = line.data();
    if (begins_with(token.text, "big") && skip_whole_word(line = trimmed(line), {"blinds"})) {
      const std::string_view both = trimmed({token.whole.data(), line.data()});
      token = token_of(both, set_off);
    }

    if (!tokens.empty() && may_join(tokens.back(), token, spaces_group)) {
      const Token joined =
          token_of({tokens.back().whole.begin(), token.whole.end()}, tokens.back().set_off);
      if (joined.numeral) {
        tokens.back() = joined;
        continue;
      }
    }
    // In "Player 1 500" and "Agent 007: 500" the first number is part of the name.
    const bool follows_player = tokens.size() == 1 && is_word(tokens.front().text, "player");
    const bool ends_name = !tokens.empty() && !tokens.back().numeral && line.starts_with(':');
    if ((follows_player || ends_name) && is_digits(token.whole) && !set_off && has_digit(line)) {
      token.numeral.reset();
    }
    tokens.push_back(token);
  }
  return tokens;
}

}  // namespace payjump::io
