#include "solver/learn/learner.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "core/platform/parallel.hpp"

namespace payjump::solver {
namespace {

/// The share that every action counts for in a weight, since its gain needs the play after it.
constexpr double kLeastShare = 0.02;

// The weights of what leaves the way to the focus, where only the focus counts.
constexpr double kAfterTheFocus = 0.5;
constexpr double kInPlaceOfAnEntry = 0.2;
constexpr double kAfterAFold = 0.05;
constexpr double kInPlaceOfAFold = 1e-7;

/// Before this round the shares swing too widely to wake anyone by.
constexpr int kFirstToWake = 10;

/// About the mean, over games of two seats and of three.
constexpr std::size_t kBytesOfAFlop = 500'000;

/// `before` is the modelled gains of the last round.
void learn(State& state, const std::vector<Hands>& before) {
  // The step is optimistic (Rakhlin and Sridharan, 2013): it expects each gain to move again as it
  // just has, which damps the cycling between those who bet and those who call.
  std::vector<Hands> expected = state.gains();
  for (std::size_t action = 0; action < expected.size() && state.rounds > 0; ++action)
    expected[action] += state.branches[action].modelled - before[action];

  // Plain fictitious play moves this part of each worse action to the best. Here an action that is
  // all but as good moves less, so that mixed hands settle, and a bad one soon runs out altogether.
  const float step = 2.5F / (++state.rounds + 8);
  const Hands best = best_of(expected);
  Hands freed = Hands::Zero();
  for (std::size_t action = 0; action < expected.size(); ++action) {
    Hands& play = state.branches[action].play;
    const Hands loss = best - expected[action];
    const Hands moved = play.min(play * loss.min(step) + 0.2F * step * loss.min(1));
    play -= moved;
    freed += moved;
  }
  const std::vector<Hands> reply = best_reply_to(std::move(expected));
  for (std::size_t action = 0; action < reply.size(); ++action)
    state.branches[action].play += freed * reply[action];
}

}  // namespace

Learner::Learner(const Game& game, double accuracy, unsigned threads, Scope scope)
    : game_(game),
      lightest_(accuracy / 250),
      tremble_(std::min(accuracy / 5, 1e-3)),
      scope_(scope),
      threads_(threads),
      any_two_(any_two(*game.matchups)) {
  if (game.focus != nullptr) to_focus_ = game.focus->way();
  root_ = std::make_unique<State>(game, game.root, 0);
}

bool Learner::fits() const { return bytes_from(game_.root, 1, kMostBytes / 2) <= kMostBytes / 2; }

std::size_t Learner::bytes_from(Node& node, double weight, std::size_t room) const {
  if (sleeps(node, weight)) return bytes_from(node.after(0), weight, room);
  std::size_t bytes = State::bytes_at(node) + (plays_flop(node, weight) ? kBytesOfAFlop : 0);
  for (std::size_t action = 0; action < node.menu().size() && bytes <= room; ++action) {
    const double after = weight_after(node, weight, action, first_share(node, action));
    bytes += bytes_from(node.after(action), after, room - bytes);
  }
  return bytes;
}

void Learner::play_round() {
  ++rounds_;
  sweep(true);
}

// The top of the tree is walked on this thread, and the subtrees under it are tasks. Each state is
// worked out from its own path and children alone, so threads change no bit.
void Learner::sweep(bool learns) {
  constexpr double kLeastTask = 30;
  learns_ = learns;
  has_room_ = bytes_ < kMostBytes * 3 / 4;
  const double task = std::max(root_->work / 24, kLeastTask);
  std::deque<Visit> top;
  std::vector<Visit> subtrees;
  const auto sort = [&](Visit visit) {
    // Before its first round, only its weight tells what is under a state.
    const State& state = *visit.state;
    if ((state.work > 0 ? state.work > task : visit.weight > 0.1) && !state.showdown) {
      top.push_back(std::move(visit));
    } else {
      subtrees.push_back(std::move(visit));
    }
  };
  sort({root_.get(), Path(any_two_), 1});
  std::size_t done = 0;
  while (done < top.size()) go_down(top[done++], sort);  // which adds to it
  std::ranges::sort(subtrees, std::greater(), [](const Visit& visit) { return visit.state->work; });
  core::for_each_task(subtrees.size(), threads_, [&](std::size_t at) { walk(subtrees[at]); });
  for (; !top.empty(); top.pop_back()) go_up(top.back());
}

void Learner::walk(Visit& visit) {
  if (visit.state->showdown) return end(visit);
  go_down(visit, [this](Visit next) { walk(next); });
  go_up(visit);
}

template <class Follow>
void Learner::go_down(Visit& visit, const Follow& follow) {
  State& state = *visit.state;
  const bool is_on_the_way = scope_ == Scope::focus && visit.weight == 1;
  visit.edges =
      descend(*game_.matchups, state, visit.path, is_on_the_way ? kTrembleOnTheWay : tremble_);
  for (std::size_t action = 0; action < state.branches.size(); ++action) {
    const Branch& branch = state.branches[action];
    const double weight = weight_after(state.node, visit.weight, action, branch.share);
    grow(state, action, weight);
    if (!is_due(*branch.next, weight)) continue;
    complete(*game_.matchups, state, action, visit.edges[action]);
    follow(Visit{branch.next.get(), visit.edges[action].path, weight});
  }
}

void Learner::go_up(Visit& visit) const {
  State& state = *visit.state;
  std::vector<Hands> before;
  before.reserve(state.branches.size());
  for (const Branch& branch : state.branches) before.push_back(branch.modelled);
  ascend(state, visit.edges);
  if (learns_ && !state.is_fixed) learn(state, before);
  state.work = 2;
  for (const Branch& branch : state.branches) state.work += branch.next->work;
}

// The ranges change slowly, so a flop learns only now and then, and a light one seldom.
void Learner::end(const Visit& visit) {
  constexpr int kRoundsAtOnce = 3;
  constexpr double kWorkOfARound = 50;
  State& state = *visit.state;
  state.work = 1;
  std::unique_ptr<FlopGame>& flop = state.showdown->flop;
  if (!flop && learns_ && (rounds_ == 1 || rounds_ >= kFirstToWake) &&
      plays_flop(state.node, visit.weight)) {
    flop = std::make_unique<FlopGame>(state.node.betting(), game_.stakes, *game_.chain);
    bytes_ += kBytesOfAFlop;
  }
  if (flop) {
    const double period = std::clamp(std::sqrt(0.2 / visit.weight), 3.0, 32.0);
    const bool is_due = learns_ && rounds_ >= state.rounds + period;
    PerSeat<const Hands*> held;
    std::ranges::transform(visit.path.holders, held.begin(), [](auto* of) { return &of->held; });
    if (is_due || flop->rounds == 0) {
      flop->learn(held, kRoundsAtOnce * (flop->rounds == 0 ? 2 : 1));
      state.rounds = rounds_;
    }
    state.work += kWorkOfARound * kRoundsAtOnce / period;
  }
  price(state, visit.path);
}

double Learner::weight_after(Node& node, double weight, std::size_t action, double share) const {
  const bool leads_to_focus = weight == 1 && std::ranges::count(to_focus_, &node.after(action)) > 0;
  if (leads_to_focus) return 1;
  const double natural = weight * std::clamp(share, kLeastShare, 0.999);
  if (weight < 1 || scope_ == Scope::whole) return natural;

  // Until someone enters, what follows a fold changes its worth only by who may bust whom, and a
  // seat that folded has its play fixed.
  const bool is_unopened = node.betting().entered() == 0;
  if (node.menu()[action] == kFold) return is_unopened ? kAfterAFold : natural;
  if (&node == game_.focus) return std::max(natural, kAfterTheFocus);
  const Node& taken = **std::ranges::find(to_focus_, &node, &Node::parent);
  if (node.menu()[taken.came_by()] != kFold) return std::max(natural, kInPlaceOfAnEntry);
  return is_unopened ? kInPlaceOfAFold : natural;
}

bool Learner::sleeps(const Node& node, double weight) const {
  const Turns entered = node.betting().entered();
  return (weight < lightest_ || !has_room_) && !node.is_end() && std::popcount(entered) >= 2 &&
         !is_among(node.turn(), entered) && !game_.is_kept(node);
}

bool Learner::plays_flop(const Node& node, double weight) const {
  return weight >= lightest_ / 2 && has_room_ && game_.chain != nullptr && node.is_end() &&
         FlopTree::follows(node.betting());
}

bool Learner::is_due(const State& state, double weight) const {
  if (!learns_ || state.work == 0 || state.showdown) return true;
  const int period = weight >= 1e-4 ? 1 : weight >= 2e-5 ? 2 : weight >= 2e-6 ? 4 : 10;
  return rounds_ % period == 0;
}

void Learner::grow(State& state, std::size_t action, double weight) {
  Branch& branch = state.branches[action];
  Node* node = &state.node.after(action);
  if (branch.next &&
      (branch.sleepers == 0 || !learns_ || rounds_ < kFirstToWake || sleeps(*node, weight)))
    return;
  for (branch.sleepers = 0; sleeps(*node, weight); ++branch.sleepers) node = &node->after(0);
  const Turns holders = (state.holders | only(state.node.turn())) & node->betting().in();
  branch.next = std::make_unique<State>(game_, *node, holders);
  bytes_ += State::bytes_at(*node);
}

}  // namespace payjump::solver
