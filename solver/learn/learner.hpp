#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <vector>

#include "solver/learn/model.hpp"

namespace payjump::solver {

/// Grows the tree of states, and learns their play by fictitious play (Brown, 1951): in each round
/// every hand moves a step towards its best reply to the play so far. Gains are those of a hand
/// that is at its decision, so a rare decision learns as well as a common one.
///
/// A node's *weight* is its reach, if every action had at least a small share. Light nodes skip
/// rounds. At the lightest, a seat that would be the third or later to enter the pot *sleeps*: it
/// is taken to fold, and nothing is kept for it. A flop that light is checked down.
class Learner {
 public:
  static constexpr std::size_t kMostBytes = std::size_t{2} << 30;

  /// Whether all of the game counts, or only what bears on its focus.
  enum class Scope { whole, focus };

  /// The game must outlive this. The accuracy decides how much it may leave out.
  Learner(const Game& game, double accuracy, unsigned threads, Scope scope = Scope::whole);

  /// Whether the tree that a run starts with leaves room for it to grow.
  [[nodiscard]] bool fits() const;

  void play_round();

  /// Models the play as it stands, at every node.
  void evaluate() { sweep(false); }

  /// Wakes the seats down to this part of the weight. False if there is no room for them.
  bool wake_more(double part = 0.5) {
    lightest_ *= part;
    return has_room_;
  }

  [[nodiscard]] State& root() const { return *root_; }
  [[nodiscard]] std::unique_ptr<State> release() && { return std::move(root_); }
  [[nodiscard]] int rounds() const { return rounds_; }

 private:
  struct Visit {
    State* state;
    Path path;
    double weight;
    std::vector<Edge> edges = {};
  };

  void sweep(bool learns);
  void walk(Visit& visit);
  template <class Follow>
  void go_down(Visit& visit, const Follow& follow);
  void go_up(Visit& visit) const;
  void end(const Visit& visit);

  [[nodiscard]] double weight_after(Node& node, double weight, std::size_t action,
                                    double share) const;
  [[nodiscard]] bool sleeps(const Node& node, double weight) const;
  [[nodiscard]] bool plays_flop(const Node& node, double weight) const;
  [[nodiscard]] bool is_due(const State& state, double weight) const;
  void grow(State& state, std::size_t action, double weight);
  [[nodiscard]] std::size_t bytes_from(Node& node, double weight, std::size_t room) const;

  const Game& game_;
  double lightest_;  ///< The weight under which seats sleep.
  float tremble_;
  Scope scope_;
  unsigned threads_;
  Holder any_two_;
  std::vector<const Node*> to_focus_;
  std::unique_ptr<State> root_;
  int rounds_ = 0;
  std::atomic<std::size_t> bytes_ = 0;

  // For the sweep under way.
  bool learns_ = false;
  bool has_room_ = true;
};

}  // namespace payjump::solver
