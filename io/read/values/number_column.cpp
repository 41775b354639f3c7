#include "io/read/values/number_column.hpp"

#include <algorithm>
#include <utility>

#include "core/numeric/decimal.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// Whether a number that fits both styles is read with a decimal point when nothing else shows the
/// style. "24,940" is, and "1.125M" too, since nobody counts thousands of millions.
bool is_plain_enough(const Numeral& numeral) {
  const bool has_point = numeral.figures.find('.') != kNowhere;
  return has_point == (numeral.exponent >= 6);
}

/// Money with and without its sign are alike, and a zero is the same in any unit.
Measure kind_of(Measure measure) { return measure == Measure::money ? Measure::plain : measure; }

}  // namespace

NumberColumn::NumberColumn(const Source& source, std::string noun, std::optional<char> decimal)
    : source_(source), noun_(std::move(noun)), decimal_(decimal) {}

void NumberColumn::add(std::string_view text, std::size_t line) {
  const auto refuse = [&](const char* fault) {
    source_.refuse(line, "the " + noun_ + " " + cited(text) + " " + fault);
  };
  const auto numeral = numeral_in(text);
  if (!numeral) return refuse("is not a number");

  learn_style(*numeral, {text, line});

  const auto value_with = [&](char decimal) {
    const auto value = numeral->value(decimal);
    if (!value) refuse("is too large or too small to be a finite number");
    return value.value_or(0);
  };
  char decimal = decimal_.value_or('.');
  if (!numeral->fits(decimal)) decimal = decimal == '.' ? ',' : '.';  // as learn_style allowed
  note_three_digits(*numeral, {text, line});
  const double value = value_with(decimal);
  if (value < 0) refuse("is negative, but it must be 0 or more");
  if (!decimal_ && !is_digits(numeral->figures) && value_with(',') != value) {
    undecided_.push_back({values_.size(), value_with(',')});
    if (!ambiguous_ && !is_plain_enough(*numeral)) ambiguous_ = Sighting{text, line};
  }
  if (value != 0) check_units(*numeral, {text, line});
  if (numeral->is_shortened) shortened_.push_back(values_.size());
  values_.push_back(value);
  style_.step = std::max(style_.step, numeral->step(decimal));
}

void NumberColumn::learn_style(const Numeral& numeral, const Sighting& here) {
  if (numeral.fits('.') && numeral.fits(',')) return;
  witnesses_ += numeral.exponent == 0 ? 1 : 0;
  if (!decimal_) {
    decimal_ = numeral.fits('.') ? '.' : ',';
    showed_decimal_ = here;
  }
  if (numeral.fits(*decimal_)) return;
  if (showed_decimal_.text.empty()) {
    if (numeral.exponent != 0) return;  // those who write 850.000 also write 1.2M
    source_.refuse(here.line,
                   "the " + noun_ + " " + cited(here.text) + " is not a number with `decimal='" +
                       *decimal_ + "'`",
                   {{"decimal"}});
  }
  refuse_mixture(here, showed_decimal_,
                 "use points and commas differently; write them alike, as no `decimal` fits both");
}

void NumberColumn::note_three_digits(const Numeral& numeral, const Sighting& here) {
  const std::size_t mark = numeral.figures.find_first_of(".,");
  if (mark == kNowhere || numeral.exponent != 0 || !numeral.fits('.') || !numeral.fits(',')) return;
  ThreeDigits& kind = three_digits_[numeral.figures[mark] == ',' ? 1 : 0];
  if (kind.count++ == 0) kind.first = here;
  kind.all_round = kind.all_round && numeral.figures.ends_with("00");
}

/// Neither "1.2M" nor one slip such as "4,00" may make "850.000" or "10,000" a thousandth of
/// itself.
void NumberColumn::check_decimals_are_shown() const {
  if (showed_decimal_.text.empty()) return;
  const ThreeDigits& shrunk = three_digits_[decimal_ == ',' ? 1 : 0];
  const bool outnumbered =
      shrunk.count <= witnesses_ && style_.measure != Measure::money;  // which has cents
  if (shrunk.count == 0 || outnumbered || (witnesses_ > 0 && !shrunk.all_round)) return;
  ask_for_decimal(shrunk.first.line,
                  both(shrunk.first, showed_decimal_) + " may use their mark differently");
}

void NumberColumn::check_units(const Numeral& numeral, const Sighting& here) {
  if (first_.text.empty()) {
    first_ = here;
    style_.measure = numeral.measure;
  }
  if (kind_of(numeral.measure) != kind_of(style_.measure)) {
    refuse_mixture(here, first_, "are in different units; write them alike");
  }
  if (!numeral.country.empty()) {
    if (country_.empty()) {
      country_ = numeral.country;
      showed_country_ = here;
    }
    if (lowered(country_.front()) != lowered(numeral.country.front()) ||
        (country_.size() > 1 && numeral.country.size() > 1 &&
         lowered(country_[1]) != lowered(numeral.country[1]))) {
      refuse_mixture(here, showed_country_, "are in different currencies");
    }
  }
  if (numeral.currency == 0 || numeral.currency == currency_) return;
  if (currency_ != 0) refuse_mixture(here, showed_currency_, "are in different currencies");
  currency_ = numeral.currency;
  showed_currency_ = here;
}

std::string NumberColumn::both(const Sighting& here, const Sighting& earlier) {
  return cited(here.text) + " and " + cited(earlier.text) +
         (earlier.line == here.line ? "" : " on line " + std::to_string(earlier.line));
}

void NumberColumn::refuse_mixture(const Sighting& here, const Sighting& earlier,
                                  std::string_view fault) const {
  source_.refuse(here.line, both(here, earlier) + " " + std::string(fault));
}

void NumberColumn::ask_for_decimal(std::size_t line, const std::string& doubt) const {
  source_.ask("decimal_mark", line,
              doubt + "; name the decimal mark with `decimal='.'` or `decimal=','`",
              {{"decimal", "."}, {"decimal", ","}});
}

std::vector<double> NumberColumn::settle() {
  if (!decimal_ && ambiguous_) {
    ask_for_decimal(ambiguous_->line,
                    "the " + noun_ + " " + cited(ambiguous_->text) +
                        " is ambiguous, as its mark may group thousands or start decimals");
  }
  check_decimals_are_shown();
  if (decimal_ == ',') {
    for (const auto& [index, value] : undecided_) values_[index] = value;
  }
  find_lost_suffix();
  return std::move(values_);
}

/// "850" beside "5.1M" and "1.1M": nothing is near it, and with a "k" it would fit in.
void NumberColumn::find_lost_suffix() {
  constexpr double kLeastGap = 20;
  constexpr double kMostLead = 3;
  constexpr double kMostBare = 1e4;
  if (shortened_.empty()) return;
  const auto [least, most] =
      std::ranges::minmax(shortened_, {}, [&](std::size_t at) { return values_[at]; });
  double below = 0;
  for (const double value : values_)
    below = value < values_[least] ? std::max(below, value) : below;
  if (below < kMostBare && kLeastGap * below < values_[least] &&
      1000 * below <= kMostLead * values_[most])
    style_.lost_suffix = below;
}

double amount_in_option(const std::string& option, const std::string& value,
                        std::optional<char> decimal, Measure* measure) {
  const Source source = source_of(option, value);
  NumberColumn column(source, "value", decimal);
  column.add(trimmed(source.text), 0);
  const Measure found = column.style().measure;
  if (measure != nullptr) {
    *measure = found;
  } else if (found > Measure::money) {
    source.refuse(0, cited(value) +
                         (found == Measure::percent ? " is a percentage" : " is in big blinds") +
                         ", but it must be an amount");
  }
  return column.settle().front();
}

double chips_in_option(const std::string& option, const std::string& value,
                       std::optional<char> decimal, double big_blind) {
  if (!is_in_big_blinds(value)) return amount_in_option(option, value, decimal);
  if (big_blind == 0)
    Source{option, {}}.ask(
        "needs_blinds", 0,
        cited(value) + " is in big blinds, and the stacks are in chips; give `blinds`",
        {{"blinds"}});
  Measure measure{};
  return core::without_noise(big_blind * amount_in_option(option, value, decimal, &measure));
}

}  // namespace payjump::io
