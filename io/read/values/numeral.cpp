#include "io/read/values/numeral.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

#include "core/numeric/decimal.hpp"
#include "io/text/safe_text.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// Room for any number with its units. It keeps the work on each cell bounded.
constexpr std::size_t kLongestNumeral = 400;

bool is_currency_sign(char32_t code) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_SC;
}

/// "$", "€", or a sign behind its country, as in "R$" and "HK$".
bool skip_currency_sign(std::string_view& text, Numeral& numeral) {
  std::string_view rest = text;
  skip_whole_word(rest,
                  {"us", "ca", "au", "nz", "hk", "mx", "nt", "cn", "jp", "a", "c", "r", "s", "t"});
  const bool attached =
      rest.size() == text.size() || is_letter(text[text.size() - rest.size() - 1]);
  if (rest.empty() || !attached) return false;
  const std::string_view country = text.substr(0, text.size() - rest.size());
  const char32_t code = take_character(rest).code;
  if (!is_currency_sign(code)) return false;
  numeral.currency = code;
  if (!country.empty()) numeral.country = country;
  text = trimmed(rest);
  return true;
}

bool skip_currency_name(std::string_view& text) {
  return skip_whole_word(
      text, {"usd", "usdt", "eur",  "gbp",   "cad",     "aud",    "nzd", "chf", "sek", "nok", "dkk",
             "pln", "czk",  "huf",  "ron",   "bgn",     "rub",    "uah", "brl", "mxn", "ars", "inr",
             "cny", "rmb",  "jpy",  "krw",   "hkd",     "twd",    "sgd", "php", "vnd", "thb", "myr",
             "zar", "btc",  "euro", "euros", "dollars", "pounds", "kr.", "kr",  "rs.", "rs",  "fr.",
             "zł",  "kč",   "ft",   "lei",   "руб.",    "руб",    "円",  "元",  "원"});
}

bool skip_currency(std::string_view& text, Numeral& numeral) {
  if (text.empty() || is_digit(text.front())) return false;  // as for most, and the lists are long
  const std::string_view whole = text;
  const bool named = skip_currency_name(text);
  const std::string_view name = trimmed({whole.data(), text.data()});
  if (named && name.size() == 3 && std::ranges::all_of(name, is_letter))
    numeral.country = name.substr(0, 2);
  const bool has_sign = skip_currency_sign(text, numeral);
  if (!named && !has_sign) return false;
  if (!named) skip_currency_name(text);
  numeral.measure = Measure::money;
  return true;
}

/// The length of the mark that `text` starts with, if it is one that stands between digits.
std::size_t mark_length(std::string_view text) {
  for (const std::string_view mark : Words{",", ".", " ", "'", kNoBreakSpace, "\u2019"}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

std::string_view take_figures(std::string_view& text) {
  std::size_t end = leading_digits(text);
  while (const std::size_t mark = mark_length(text.substr(end))) {
    const std::size_t digits = leading_digits(text.substr(end + mark));
    if (digits == 0) break;
    end += mark + digits;
  }
  const std::string_view figures = text.substr(0, end);
  text.remove_prefix(end);
  return figures;
}

/// Whether digits are ungrouped, or grouped by one mark in threes, or as in India: 12,34,567.
bool is_whole_part(std::string_view figures) {
  const std::size_t first = leading_digits(figures);
  if (first == figures.size()) return true;
  if (first == 0 || first > 3 || figures.front() == '0') return false;
  figures.remove_prefix(first);
  const auto kind_of_mark = [&] {
    return figures.starts_with(kNoBreakSpace) ? ' ' : figures.front();
  };
  const char mark = kind_of_mark();
  const bool indian = mark == ',' && first < 3 && leading_digits(figures.substr(1)) == 2;
  while (!figures.empty()) {
    if (kind_of_mark() != mark) return false;
    figures.remove_prefix(mark_length(figures));
    const std::size_t digits = leading_digits(figures);
    figures.remove_prefix(digits);
    if (digits != (indian && !figures.empty() ? 2 : 3)) return false;
  }
  return true;
}

bool figures_fit(std::string_view figures, char decimal) {
  const std::size_t mark = figures.find(decimal);
  if (mark == 0 && decimal == ',') return false;
  return is_whole_part(figures.substr(0, mark)) &&
         (mark == kNowhere || is_digits(figures.substr(mark + 1)));
}

bool take_exponent(std::string_view& text, int& exponent) {
  if (!begins_with(text, "e")) return false;
  const char* const first = text.data() + (text.substr(1).starts_with('+') ? 2 : 1);
  short power = 0;
  const auto [end, error] = std::from_chars(first, text.data() + text.size(), power);
  if (error != std::errc()) return false;
  exponent = power;
  text.remove_prefix(end - text.data());
  return true;
}

int take_multiplier(std::string_view& text) {
  if (std::string_view rest = text; skip_currency_name(rest)) return 0;  // "Kč"

  if (skip_whole_word(text, {"k", "thousand", "tsd.", "tsd", "tys.", "tys", "тыс.", "тыс"}))
    return 3;
  if (skip_prefix(text, {"千", "천"})) return 3;
  if (skip_prefix(text, {"万", "萬", "만"})) return 4;
  if (skip_prefix(text, {"亿", "億", "억"})) return 8;
  if (skip_whole_word(text, {"lakh", "lakhs"})) return 5;
  if (skip_whole_word(text, {"crore", "crores"})) return 7;
  if (skip_whole_word(
          text, {"m", "mm", "mio.", "mio", "mln", "million", "millions", "kk", "млн.", "млн"}))
    return 6;
  return skip_whole_word(text, {"b", "bn", "billion"}) ? 9 : 0;
}

void take_units(std::string_view& text, Numeral& numeral) {
  if (text.empty()) return;
  const auto take_suffix = [&] {
    if (numeral.exponent != 0) return;
    numeral.exponent = take_multiplier(text);
    numeral.is_shortened = numeral.exponent != 0;
  };
  take_suffix();
  if (skip_currency(text, numeral)) {
    take_suffix();
  } else if (numeral.measure == Measure::plain && skip_prefix(text, {"%"})) {
    numeral.measure = Measure::percent;
  } else if (numeral.measure == Measure::plain &&
             skip_whole_word(text, {"bb", "bbs", "big blinds", "big blind", "bigs", "blinds"})) {
    numeral.measure = Measure::big_blinds;
  }
  skip_whole_word(text, {"chips", "in chips", "jetons", "fichas", "each", "(each)", "per player"});
  if (numeral.measure == Measure::money) skip_whole_word(text, {"ticket", "seat", "package"});
  skip_prefix(text, {"*"});  // a footnote's
}

/// Takes off the quotes, and the marks with which spreadsheets keep a number as text.
std::string_view unwrapped(std::string_view text) {
  if (text.starts_with("=\"") || text.starts_with('\'')) text.remove_prefix(1);
  if (text.size() > 2 && text.starts_with('"') && text.ends_with('"')) {
    text = text.substr(1, text.size() - 2);
  }
  return trimmed(text);
}

/// Whether the text is what restates an amount: "(25%)", "(205 BB)".
bool is_restatement(std::string_view text) {
  if (!skip_prefix(text, {"("}) || !skip_suffix(text, {")"})) return false;
  skip_prefix(text, {"~"});
  Numeral restated;
  if (take_figures(text).empty()) return false;
  take_units(text = trimmed(text), restated);
  return text.empty() &&
         (restated.measure == Measure::percent || restated.measure == Measure::big_blinds);
}

}  // namespace

std::optional<double> Numeral::value(char decimal) const {
  std::array<char, kLongestNumeral + 16> text;
  char* end = text.data();
  for (const char byte : figures) {
    if (is_digit(byte)) *end++ = byte;
    if (byte == decimal) *end++ = '.';
  }
  if (exponent != 0) {  // in the text, so that 5.12M is rounded once
    *end++ = 'e';
    end = std::to_chars(end, text.data() + text.size(), exponent).ptr;
  }
  const auto number = core::double_in({text.data(), end});
  return number && negative && number != 0 ? -*number : number;
}

double Numeral::step(char decimal) const {
  const std::size_t mark = figures.find(decimal);
  const int power = exponent - static_cast<int>(mark == kNowhere ? 0 : figures.size() - mark - 1);
  return power == 0 ? 1 : std::pow(10.0, power);
}

std::optional<Numeral> numeral_in(std::string_view text) {
  if (text.size() > kLongestNumeral) return std::nullopt;
  if (is_digits(text)) return Numeral{.figures = text};
  if (!has_digit(text)) return std::nullopt;

  Numeral numeral;
  text = unwrapped(text);
  const auto take_minus = [&] {
    // A dash with a space after it is punctuation.
    if (text.starts_with("- ") || text.starts_with("\u2212 ")) return;
    if (skip_prefix(text, {"-", "\u2212"})) numeral.negative = true;
  };
  take_minus();
  if (leading_digits(text) == 0 && skip_currency(text, numeral)) take_minus();
  if (text.starts_with(' ') || text.starts_with('\'')) return std::nullopt;
  numeral.figures = take_figures(text);
  if (numeral.figures.empty()) return std::nullopt;
  if (!text.empty()) {
    if (!take_exponent(text, numeral.exponent))
      skip_prefix(text, {",--", ",-", ".-", ".\u2013", ",\u2013"});
    take_units(text = trimmed(text), numeral);
    if (!text.empty() && !is_restatement(text)) return std::nullopt;
  }

  // A percentage has no thousands.
  const bool may_group = numeral.measure != Measure::percent;
  numeral.fits_decimal_point =
      figures_fit(numeral.figures, '.') && (may_group || numeral.figures.find(',') == kNowhere);
  numeral.fits_decimal_comma =
      figures_fit(numeral.figures, ',') && (may_group || numeral.figures.find('.') == kNowhere);
  if (!numeral.fits_decimal_point && !numeral.fits_decimal_comma) return std::nullopt;
  return numeral;
}

std::optional<double> amount_in(std::string_view text) {
  const auto numeral = numeral_in(text);
  return numeral ? numeral->value_alone() : std::nullopt;
}

bool is_unit(std::string_view text) {
  if (text.empty()) return false;
  Numeral numeral;
  take_units(text, numeral);
  return text.empty();
}

bool is_in_big_blinds(std::string_view text) {
  return numeral_in(text).value_or(Numeral()).measure == Measure::big_blinds;
}

std::string currency_in(std::string_view text) {
  for (bool starts_word = true; !text.empty(); starts_word = !is_letter(text.data()[-1])) {
    Numeral numeral;
    std::string_view rest = text;
    if ((starts_word || !is_letter(text.front())) && skip_currency(rest, numeral))
      return std::string(trimmed({text.data(), rest.data()}));
    take_character(text);
  }
  return {};
}

bool has_currency_sign(std::string_view text) {
  while (!text.empty()) {
    if (is_currency_sign(take_character(text).code)) return true;
  }
  return false;
}

}  // namespace payjump::io
