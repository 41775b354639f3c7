#include "app/review/review.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <set>
#include <thread>

#include "analysis/spot/spot.hpp"
#include "app/questions/questions.hpp"
#include "app/questions/solving.hpp"
#include "app/review/hero_decision.hpp"
#include "app/review/judge.hpp"
#include "core/platform/parallel.hpp"
#include "io/read/hands/session.hpp"
#include "io/read/spot_loader.hpp"

namespace payjump::app {
namespace {

using Verdict = ReviewedHand::Verdict;

/// A decision to judge, and what came of that.
struct Case {
  const io::Hand* hand;
  Line line;
  std::size_t held;
  std::optional<ReviewedHand> result = std::nullopt;
  Diagnostics said = {};
};

/// Why a hand cannot be priced, if it cannot.
std::string_view unknown_stakes(const Spot& table, const ReviewOptions& options) {
  if (options.for_chips) return "";
  if (table.others_unknown) return "the chips in play do not show whether others are playing";
  if (analysis::lacks_bounties(table)) return "a bounty is not shown";
  if (options.future.hands > 0 && table.unseen) return "a future is for the final table";
  analysis::check_bounties_complete(table);
  return std::isnormal(analysis::money_per_chip(table)) ? "" : "nothing was left to play for";
}

/// The other counts that a verdict must hold for: the ends of the doubt, and the bubble if it lies
/// between them, since the pressure peaks there.
std::set<std::size_t> counts_in_doubt(const io::Hand& hand) {
  const auto [least, likely, most] = hand.players_left;
  std::set<std::size_t> counts{least, most, std::clamp(hand.table.payouts.size() + 1, least, most)};
  counts.erase(likely);
  return counts;
}

/// Players who leave the solution mostly do it with far more hands than lose least by it.
ReviewOptions with_wider_guesses(ReviewOptions options, std::span<const Rival> rivals) {
  constexpr double kTimesWider = 3;
  constexpr double kLeastShare = 0.15;
  for (const Rival& rival : rivals) {
    const std::size_t seat = rival.decision.seat;
    const auto is_theirs = [&](const FixedRange& given) { return given.decision.seat == seat; };
    if (!rival.guessed || std::ranges::any_of(options.ranges, is_theirs)) continue;
    const double share = std::clamp(kTimesWider * cards::share_of(rival.range), kLeastShare, 1.0);
    options.ranges.push_back({{seat}, fmt::format("{:.0f}%", 100 * share)});
  }
  return options;
}

/// Judges many decisions at once, under one time limit and one observer.
class Reviewer {
 public:
  Reviewer(const ReviewOptions& options, std::size_t cases) : options_(options), cases_(cases) {
    effort_.observer = [this](const SamplingProgress& /*of_one*/) { return goes_on(); };
  }

  void settle(Case& one) {
    const io::Hand& hand = *one.hand;
    one.result = solve(one, hand.table, options_, one.said);
    for (const std::size_t count : counts_in_doubt(hand)) {
      Spot spot = hand.table;
      analysis::set_field(spot, count, analysis::chips_in_play(spot, 0));
      analysis::take_pot_from_others(spot, 0);
      // A satellite is over once all have a seat, so that count is not the true one.
      if (unknown_stakes(spot, options_).empty())
        test(one, spot, options_, Verdict::depends_on_field);
    }
    if (one.result && one.result->verdict == Verdict::mistake) {
      const ReviewOptions wider = with_wider_guesses(options_, one.result->rivals);
      if (wider.ranges.size() > options_.ranges.size())
        test(one, hand.table, wider, Verdict::depends_on_range);
    }
    ++done_;
  }

 private:
  /// Judges a case on other terms, and gives it the verdict `doubt` if only one of the two finds a
  /// mistake. One that shrinks a little is still the worse play.
  void test(Case& one, const Spot& spot, ReviewOptions options, Verdict doubt) {
    constexpr double kCoarser = 4;
    if (!one.result || one.result->verdict > Verdict::mistake) return;
    if (one.result->verdict != Verdict::mistake) options.accuracy *= kCoarser;
    Diagnostics said_already;
    const std::optional<ReviewedHand> other = solve(one, spot, options, said_already);
    if (!other) return one.result.reset();
    const auto refutes = [](const ReviewedHand& first, const ReviewedHand& second) {
      return second.verdict == Verdict::mistake && first.cost <= first.cost_error;
    };
    if (refutes(*one.result, *other) || refutes(*other, *one.result)) one.result->verdict = doubt;
  }

  std::optional<ReviewedHand> solve(const Case& one, const Spot& spot, const ReviewOptions& options,
                                    DiagnosticSink sink) {
    if (!goes_on()) return std::nullopt;
    solver::Effort effort = effort_;
    effort.accuracy = options.accuracy;
    return judge(spot, one.line, one.held, options, effort, sink);
  }

  /// The observer is called on the caller's thread alone.
  bool goes_on() {
    constexpr double kSecondsBetweenReports = 0.1;
    const double seconds = core::seconds_since(effort_.start);
    if (seconds >= options_.time_limit.value_or(HUGE_VAL)) stopped_ = true;
    if (!stopped_ && options_.observer && std::this_thread::get_id() == caller_ &&
        seconds >= last_report_ + kSecondsBetweenReports) {
      last_report_ = seconds;
      const std::size_t done = done_;
      const double left = seconds * (cases_ - done - 0.5) / (done + 0.5);
      if (!options_.observer({done, seconds, left})) stopped_ = true;
    }
    return !stopped_;
  }

  const ReviewOptions& options_;
  solver::Effort effort_ = effort_of(options_);
  std::size_t cases_;
  std::thread::id caller_ = std::this_thread::get_id();
  double last_report_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::atomic<bool> stopped_ = false;
};

void check_review(std::span<const io::Hand> hands, const ReviewOptions& options) {
  if (options.future.next_blinds) check_is_one_hand(hands, "next_blinds");
  if (!options.ranges.empty()) check_is_one_hand(hands, "range");
  refuse_if(std::ranges::none_of(hands, &io::Hand::is_no_limit_holdem),
            "the game is not no-limit hold'em, which is all that the solver covers");
}

/// Adds each kind of warning once, though its figures differ from hand to hand.
void add_new_kinds(const Diagnostics& said, const io::Hand& hand, std::set<std::string>& codes,
                   DiagnosticSink sink) {
  for (Diagnostic diagnostic : said) {
    if (!codes.insert(diagnostic.code).second) continue;
    diagnostic.cause.insert(0, "first at hand " + std::to_string(hand.position + 1) + ", ");
    sink.add(std::move(diagnostic));
  }
}

void add_history(ReviewedHand& result, const io::Hand& hand) {
  result.position = hand.position;
  result.id = hand.id;
  result.tournament = hand.tournament;
  result.players_left = hand.players_left;
  result.shown = hand.cards;
  result.cards = std::exchange(result.shown[hand.hero.value()], "");
}

}  // namespace

void declare(Settings& settings, ReviewOptions& options) {
  declare_ranges(settings, options.ranges, nullptr,
                 "What a player held, for one hand, as BTN=40% or BB:BTN='77+ AJ+'");
  declare_solving(settings, options,
                  "Solve until a verdict is plain, or its error is under this (default 0.05)");
  declare(settings, options.future);
}

void check(const ReviewOptions& options) {
  check(Model{.for_chips = options.for_chips, .future = options.future});
  check_effort(options.accuracy, options.time_limit);
}

void check_is_one_hand(std::span<const io::Hand> hands, const std::string& setting) {
  if (hands.size() <= 1) return;
  throw InvalidInput(Diagnostic::refusal(
      "one_hand_only", '`' + setting + "` is for one hand; choose it with `hand`", {{"hand"}}));
}

double weight_of(const ReviewedHand& hand, bool for_chips) {
  return hand.cost / (for_chips ? hand.big_blind : 1);
}

Review review_of(std::span<const io::Hand> hands, const ReviewOptions& options, ReviewPart part,
                 DiagnosticSink sink, const std::function<void(const ReviewedHand&)>& on_verdict) {
  check_review(hands, options);
  Review review;
  const auto pass_over = [&](const io::Hand& hand, std::string_view reason) {
    if (std::ranges::count(review.passed_over, hand.position, &PassedHand::position) == 0)
      review.passed_over.push_back({hand.position, hand.id, std::string(reason)});
  };
  std::vector<Case> cases;
  std::set<io::HandKey> seen;
  for (std::size_t at = 0; at < hands.size(); ++at) {
    const io::Hand& hand = hands[at];
    const bool repeats = !hand.id.empty() && !seen.insert(io::key_of(hand)).second;
    if (at % part.parts != part.index) continue;
    HeroPlay play = hero_play(hand);
    const std::string_view unpriced = repeats              ? "it repeats an earlier hand"
                                      : play.lines.empty() ? ""
                                                           : unknown_stakes(hand.table, options);
    if (!unpriced.empty()) play = {.passed_over = std::string(unpriced)};
    if (!play.passed_over.empty()) pass_over(hand, play.passed_over);
    for (Line& line : play.lines)
      cases.push_back({&hand, std::move(line), play.hand, {}, hand.said});
  }

  Reviewer reviewer(options, cases.size());
  core::for_each_task(cases.size(), options.threads, [&](std::size_t at) {
    Case& one = cases[at];
    reviewer.settle(one);
    if (one.result) add_history(*one.result, *one.hand);
    if (one.result && on_verdict) on_verdict(*one.result);
  });

  std::set<std::string> kinds;
  for (Case& one : cases) {
    if (!one.result) {
      pass_over(*one.hand, "the review was stopped first");
      continue;
    }
    add_new_kinds(one.said, *one.hand, kinds, sink);
    review.decisions.push_back(std::move(*one.result));
  }
  std::ranges::stable_sort(review.decisions, std::greater(), [&](const ReviewedHand& hand) {
    return std::pair(hand.verdict == Verdict::mistake, weight_of(hand, options.for_chips));
  });
  std::ranges::sort(review.passed_over, {}, &PassedHand::position);
  return review;
}

}  // namespace payjump::app

std::string_view payjump::to_string(ReviewedHand::Verdict verdict) {
  constexpr std::array kNames{"right", "close", "mistake", "depends on the field",
                              "depends on a range"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

payjump::Review payjump::review(const ReadOptions& reading, const ReviewOptions& options,
                                DiagnosticSink sink) {
  app::check(options);
  return app::review_of(io::load_tournament(reading, !options.for_chips, sink).hands, options, {},
                        sink);
}
