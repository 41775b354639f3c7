#include "solver/learn/solve.hpp"

#include <algorithm>
#include <cmath>

#include "core/platform/parallel.hpp"
#include "solver/learn/corrector.hpp"
#include "solver/learn/errors.hpp"

namespace payjump::solver {
namespace {

/// The part of the accuracy that is allowed to seats that sleep, as Learner says.
constexpr double kForSleep = 0.1;

/// Standing::from_doubt is what errors in the gains are expected to cost. The real cost varies by
/// about this part of that, so the run leaves such a margin.
constexpr double kLuckInDoubt = 0.2;

/// A play can be right long before its gains and values are, so those get deals too, up to this
/// many over the accuracy. Stakes of thousands of big blinds would otherwise never end.
constexpr double kMostDeals = 1200;

/// One pass over what bears on a focus. Amounts are in big blinds.
struct Pass {
  int rounds;
  double noise;  ///< What its deals leave of the model's error.

  /// What the gains' drift does not show of their error: an amount, and a part of the gain. They
  /// are set from how far later passes moved the gains of real hands.
  float unseen;
  float unseen_part;
};
constexpr Pass kPasses[] = {{36, 0.1, 0.1F, 0.2F},
                            {80, 0.05, 0.04F, 0.08F},
                            {170, 0.02, 0.015F, 0.02F},
                            {360, 0.008, 0.003F, 0.005F}};

/// The first pass leaves out as much as a run of this accuracy would, and each later one this part
/// of the last.
constexpr double kFirstPassAccuracy = 1.2;
constexpr double kLeftAsleep = 0.25;

class Run {
 public:
  Run(const Game& game, const Effort& effort, Learner::Scope scope)
      : game_(game),
        effort_(effort),
        accuracy_(scope == Learner::Scope::whole ? effort.accuracy : kFirstPassAccuracy),
        learner_(game, accuracy_, effort.threads, scope),
        corrector_(game, learner_.root(), effort.seed, effort.threads) {}

  std::optional<Solution> solve() && {
    if (!learner_.fits()) return std::nullopt;
    // When to look depends on the rounds alone, so that a seed decides every bit.
    for (int rounds = 30; learn_until(rounds);) {
      learner_.evaluate();
      const Standing standing = standing_of(learner_.root());
      order_deals(standing);
      const double more = rounds_needed(standing);
      if (corrector_.ordered() == 0 && more <= 1 && is_accurate(standing))
        return std::move(*this).finish();
      if (!deal()) break;
      if (standing.from_sleep > kForSleep * accuracy_ && !learner_.wake_more()) return std::nullopt;
      learning_left_ = (more - 1) * seconds_learning_;
      rounds += 5 + rounds * std::clamp(more - 1, 0.02, 0.5);
    }
    learner_.evaluate();
    return std::move(*this).finish();
  }

  Solution solve_focus(const std::function<bool(const State&)>& is_enough) && {
    for (const Pass& pass : kPasses) {
      if (!learn_until(pass.rounds * 2 / 3)) break;
      learner_.evaluate();
      if (!deal_on_the_way(pass.noise)) break;
      State& state = focus();
      const std::vector<Hands> earlier = state.gains();
      if (!learn_until(pass.rounds)) break;
      learner_.evaluate();
      state.errors.assign(1, Hands::Zero());
      for (std::size_t action = 1; action < earlier.size(); ++action) {
        const Hands drift = state.gain(action) - earlier[action];
        const Hands unseen = pass.unseen + pass.unseen_part * state.gain(action).abs();
        state.errors.emplace_back(
            (state.variance(action) + drift.square() + unseen.square()).sqrt());
      }
      if (is_enough(state)) break;
      learner_.wake_more(kLeftAsleep);
    }
    const double exploitability =
        stopped_by_ == StopReason::target_error ? standing_of(focus()).exploitability : 0;
    return {std::move(learner_).release(),
            {},
            std::max(exploitability, 0.0),
            corrector_.dealt(),
            stopped_by_};
  }

 private:
  /// At the focus, and less closely where a seat chose to come to it.
  bool deal_on_the_way(double noise) {
    constexpr double kMostAtOneDecision = 1e6;
    const auto order = [&](const Node& node, double error) {
      const std::vector<Need> needs = standing_of(arrive_at(learner_.root(), node).state).needs;
      corrector_.order(
          std::span(needs).last(1),
          [&](const Need& need) { return need.variance / (error * error); }, kMostAtOneDecision);
    };
    // The first deals show how many are needed.
    for (int step = 0; step < 2; ++step) {
      order(*game_.focus, noise);
      for (const Node* after : game_.focus->way()) {
        if (after->parent()->menu()[after->came_by()] != kFold) order(*after->parent(), 2 * noise);
      }
      if (!deal()) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_accurate(const Standing& standing) const {
    return standing.exploitability + kLuckInDoubt * standing.from_doubt <= accuracy_;
  }

  /// What more rounds can take away.
  static double unlearnt(const Standing& standing) {
    return std::max(standing.exploitability - standing.from_doubt, 0.0);
  }

  /// The part of the accuracy that is left to the gains' doubt. It is larger where the deals have
  /// been the most of the work.
  [[nodiscard]] double allowed_doubt() const {
    const double deals = corrector_.dealt();
    return accuracy_ * (0.35 + 0.4 * deals / (deals + learner_.rounds() * learner_.root().work));
  }

  /// In times those so far. What is unlearnt falls as the square of their number.
  double rounds_needed(const Standing& standing) {
    const double doubt = (1 + kLuckInDoubt) * std::min(standing.from_doubt, allowed_doubt());
    const double for_all = std::sqrt(unlearnt(standing) / (accuracy_ - doubt));

    // A small tree gets 20 ms of rounds whatever its accuracy, which settle the hands on the line.
    constexpr double kFreeWork = 2e4;
    constexpr double kMostFreeRounds = 1000;
    const double rounds = learner_.rounds();
    const double for_small = std::min(kFreeWork / learner_.root().work, kMostFreeRounds) / rounds;
    if (for_all > 1 || game_.focus == nullptr) return std::max(for_all, for_small);

    // A focus gets up to twice the rounds that the whole took.
    if (rounds_for_all_ == 0) rounds_for_all_ = rounds;
    const double for_focus = std::sqrt(unlearnt(standing_of(focus())) / accuracy_);
    return std::max(for_small, std::min(for_focus, 2 * rounds_for_all_ / rounds));
  }

  void order_deals(const Standing& standing) {
    const double turns = game_.root.betting().posting().turns();
    const double most = kMostDeals / accuracy_;
    // Which decisions need the deals is not clear until the play is near its end.
    const double allowed = std::max(allowed_doubt(), 0.3 * unlearnt(standing));
    const auto regret = [&](const Need& need) { return need.regret / allowed; };
    const auto variance = [&](const Need& need) { return need.variance / accuracy_; };
    if (!is_accurate(standing)) corrector_.order(standing.needs, regret, HUGE_VAL);
    if (allowed > allowed_doubt()) return;
    corrector_.order(
        standing.needs, [&](const Need& need) { return need.reach * variance(need) / turns; },
        most);
    if (game_.focus != nullptr && !game_.focus->is_end()) {
      const std::vector<Need> needs = standing_of(focus()).needs;
      corrector_.order(needs, regret, most);
      corrector_.order(std::span(needs).last(1), variance, most);
    }
  }

  [[nodiscard]] State& focus() const { return arrive_at(learner_.root(), *game_.focus).state; }

  // Each of these is false if the run has been stopped.

  bool learn_until(int rounds) {
    while (learner_.rounds() < rounds) {
      const core::Instant start = core::now();
      learner_.play_round();
      const double seconds = core::seconds_since(start);
      seconds_learning_ += seconds;
      learning_left_ -= seconds;
      if (!goes_on()) return false;
    }
    return true;
  }

  bool deal() {
    while (corrector_.ordered() > 0) {
      const core::Instant start = core::now();
      corrector_.deal_some();
      seconds_dealing_ += core::seconds_since(start);
      if (!goes_on()) return false;
    }
    return true;
  }

  bool goes_on() {
    constexpr double kSecondsBetweenReports = 0.1;
    core::Cancellable::poll();
    const double now = core::seconds_since(effort_.start);
    const double limit = effort_.time_limit.value_or(HUGE_VAL);
    if (now >= limit) {
      stopped_by_ = StopReason::time_limit;
    } else if (effort_.observer && now >= last_report_ + kSecondsBetweenReports) {
      last_report_ = now;
      const double dealing = seconds_dealing_ * corrector_.ordered() / (corrector_.dealt() + 1.0);
      const double left = std::min(std::max(learning_left_, 0.0) + dealing, limit - now);
      if (!effort_.observer({corrector_.dealt(), now, left})) stopped_by_ = StopReason::interrupted;
    }
    return stopped_by_ == StopReason::target_error;
  }

  Solution finish() && {
    find_errors(learner_, effort_.seed);
    const double exploitability = std::max(standing_of(learner_.root()).exploitability, 0.0);
    const double most = stopped_by_ == StopReason::target_error ? kMostDeals / 4 / accuracy_ : 0;
    const Payoff values = corrector_.values(0.15 * std::sqrt(accuracy_), most);
    return {std::move(learner_).release(), values, exploitability, corrector_.dealt(), stopped_by_};
  }

  const Game& game_;
  const Effort& effort_;
  double accuracy_;
  Learner learner_;
  Corrector corrector_;
  double rounds_for_all_ = 0;
  StopReason stopped_by_ = StopReason::target_error;

  // For the observer.
  double seconds_learning_ = 0;
  double seconds_dealing_ = 0;
  double learning_left_ = 0;
  double last_report_ = 0;
};

}  // namespace

std::optional<Solution> solve(const Game& game, const Effort& effort) {
  return Run(game, effort, Learner::Scope::whole).solve();
}

Solution solve_focus(const Game& game, const Effort& effort,
                     const std::function<bool(const State&)>& is_enough) {
  return Run(game, effort, Learner::Scope::focus).solve_focus(is_enough);
}

}  // namespace payjump::solver
