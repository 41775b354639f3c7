#include "analysis/deal/deal.hpp"

#include <algorithm>

#include "analysis/deal/objections.hpp"
#include "app/questions/model.hpp"
#include "app/questions/questions.hpp"
#include "core/numeric/decimal.hpp"
#include "io/read/values/number_column.hpp"
#include "io/text/scanning.hpp"

namespace payjump {
namespace {

Deal deal_after_future(Spot spot, const Field& field, const DealOptions& options,
                       DiagnosticSink sink) {
  spot.skill.clear();
  spot.bounties.clear();
  spot.bounties_unknown = false;
  spot.progressive.reset();
  spot.others_bounty.reset();
  const FutureEquities played = future_equities(spot, options.future, sink);
  const Payouts payouts(spot.payouts);
  // The hands are played for the real prizes, and money left to play for takes its part of their
  // effect.
  const auto fairness = [&](const std::vector<double>& stacks, const Payouts& ladder) {
    analysis::FairShares fair{equities(Field(stacks), ladder).values};
    const double part = 1 - analysis::all_left(options.terms) / prizes_left(field, payouts);
    for (std::size_t seat = 0, live = 0; seat < spot.stacks.size(); ++seat) {
      if (spot.stacks[seat] == 0) continue;
      double& share = fair.values[live++];
      share = std::max(share + part * (played.values.prizes[seat] - played.icm.prizes[seat]), 0.0);
    }
    return fair;
  };
  Deal result = analysis::deal_by(field, payouts, options.terms, fairness);
  result.future_hands = played.hands;
  return result;
}

/// "100,50" may be two amounts. "1,000" and "1,500" are one, since a list of them falls.
bool may_be_a_list(std::string_view text) {
  std::string_view rest = text.substr(std::min(text.find_first_of("0123456789"), text.size()));
  const std::string_view first = io::take_until(rest, ',');
  const std::string_view second = rest.substr(0, io::leading_digits(rest));
  return !second.empty() && !second.starts_with('0') && !io::mentions(first, ".") &&
         std::pair(first.size(), first) >= std::pair(second.size(), second);
}

/// From "1,000/500", "10%; 5%" or "[1000, 500]". A percentage is of the pool.
std::vector<double> amounts_in(const std::string& setting, std::string text,
                               std::optional<char> decimal, double pool) {
  const bool is_json = text.starts_with('[') && text.ends_with(']');
  if (is_json) text = text.substr(1, text.size() - 2);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ';' || (text[at] == ',' && (is_json || text[at + 1] == ' '))) text[at] = '/';
  }
  std::vector<double> amounts;
  std::string_view rest = text;
  do {
    const std::string_view piece = io::trimmed(io::take_until(rest, '/'));
    app::refuse_if(!decimal && !io::mentions(text, "/") && may_be_a_list(piece),
                   setting + " has " + io::cited(piece) +
                       ", which may be one amount or several; put / between amounts, or write one "
                       "with no comma");
    io::Measure measure{};
    const double value =
        io::amount_in_option(setting, std::string(piece), is_json ? '.' : decimal, &measure);
    amounts.push_back(measure == io::Measure::percent ? core::without_noise(value * pool / 100)
                                                      : value);
  } while (!rest.empty());
  return amounts;
}

}  // namespace

void app::declare(Settings& settings, DealOptions& options) {
  const auto decimal = settings.reading().decimal;
  const auto take_leave = [&options, decimal](const std::string& text, double pool) {
    const std::vector<double> amounts = amounts_in("`leave`", text, decimal, pool);
    options.terms.leave = amounts.front();
    options.terms.leave_below.assign(amounts.begin() + 1, amounts.end());
  };
  Setting& leave =
      settings.add("leave AMOUNT|PERCENT", &options.terms.leave,
                   "Money kept to play for, off first prize, or as 1000/500 off second "
                   "too; a percentage is of the prizes left");
  leave.read = [take_leave](const std::string& text) { take_leave(text, 0); };
  leave.read_in_spot = [take_leave](const std::string& text, const io::Reading& read) {
    take_leave(text, prizes_left(whole_field(read.spot), Payouts(read.spot.payouts)));
  };
  settings
      .add("agreed LIST", {},
           "The amounts that the players agreed, as 4500/3000/2500, to check and compare")
      .read = [&options, decimal](const std::string& text) {
    refuse_if(io::mentions(text, "%"), "`agreed` takes amounts, and no percentages");
    options.agreed = amounts_in("`agreed`", text, decimal, 0);
  };
  settings.amount("unit AMOUNT", &options.terms.unit, "Pay whole multiples of this (default 0.01)");
  declare_model(settings, options.future);
}

void app::check(const DealOptions& options) {
  check(Model{.future = options.future});
  refuse_if(options.terms.unit == 0, "`unit` is 0, but it must be above 0");
  if (options.future.hands > 0 && options.rule != DealRule::icm && options.rule != DealRule::future)
    throw InvalidInput("the rule '" + std::string(to_string(options.rule)) + "' takes no `future`");
}

Deal spot_deal(const Spot& spot, const DealOptions& options, DiagnosticSink sink) {
  app::check(options);
  const Field field = whole_field(spot);
  const Payouts payouts(spot.payouts);
  const bool looks_ahead = options.future.hands > 0;
  Deal result;
  if (looks_ahead) {
    result = deal_after_future(spot, field, options, sink);
  } else if (options.rule == DealRule::agreed) {
    result = analysis::agreed_deal(field, payouts, options.terms, options.agreed);
  } else if (options.rule == DealRule::skill && !spot.skill.empty()) {
    result = deal(skilled_field(spot), payouts, DealRule::icm, options.terms);
  } else {
    result = deal(field, payouts, options.rule, options.terms);
  }
  analysis::warn_of_objections({spot, field, options.terms},
                               looks_ahead ? DealRule::future : options.rule, result, sink);
  return result;
}

Deal spot_deal(const Spot& spot, DealRule rule, const DealTerms& terms, DiagnosticSink sink) {
  return spot_deal(spot, {rule, terms}, sink);
}

Deal future_deal(const Spot& spot, const DealTerms& terms, const FutureOptions& future,
                 DiagnosticSink sink) {
  return spot_deal(spot, {DealRule::icm, terms, future}, sink);
}

}  // namespace payjump
