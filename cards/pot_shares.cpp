#include "cards/pot_shares.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <payjump/error.hpp>

#include "cards/all_ins.hpp"
#include "cards/deck.hpp"
#include "cards/strength.hpp"
#include "core/limits.hpp"
#include "core/platform/parallel.hpp"

namespace payjump::cards {
namespace {

template <class T>
using PerPlayer = std::array<T, core::kMaxSeats>;

/// One deal of the hands, and what they have won on the boards so far.
class Runouts {
 public:
  Runouts(const PerPlayer<CardSet>& hands, const Contenders& contenders)
      : players_(contenders.ranges.size()),
        deck_(std::accumulate(hands.begin(), hands.end(), contenders.gone)),
        flop_(Holding::of(contenders.board)),
        to_come_(kBoardCards - std::popcount(contenders.board)) {
    std::ranges::transform(hands, hands_.begin(), Holding::of);
  }

  void play_all() { play_from(0, flop_, to_come_); }

  void play_some(std::size_t count, Random& random) {
    for (; count > 0; --count, deck_.gather()) {
      Holding board = flop_;
      for (int card = 0; card < to_come_; ++card) board += Holding(deck_.deal(random));
      play(board);
    }
  }

  double boards = 0;
  PerPlayer<std::int32_t> wins{};
  PerPlayer<std::int32_t> ties{};
  PerPlayer<double> split_pots{};

 private:
  void play_from(std::size_t next, const Holding& board, int to_come) {
    if (to_come == 0) return play(board);
    for (; next < deck_.size(); ++next)
      play_from(next + 1, board + Holding(deck_[next]), to_come - 1);
  }

  void play(const Holding& board) {
    Strength best = -1;
    unsigned winners = 0;
    for (std::size_t player = 0; player < players_; ++player) {
      const Strength strength = evaluate_(board + hands_[player]);
      winners = (strength > best ? 0 : winners) | static_cast<unsigned>(strength >= best) << player;
      best = std::max(best, strength);
    }
    ++boards;
    if ((winners & (winners - 1)) == 0) return void(++wins[std::countr_zero(winners)]);
    for (const double share = 1.0 / std::popcount(winners); winners != 0; winners &= winners - 1) {
      ++ties[std::countr_zero(winners)];
      split_pots[std::countr_zero(winners)] += share;
    }
  }

  const Evaluator& evaluate_ = Evaluator::shared();
  std::size_t players_;
  PerPlayer<Holding> hands_;
  Deck deck_;
  Holding flop_;
  int to_come_;
};

/// Weighted sums over deals of the hands. The last three give a weighted mean's standard error.
struct Sums {
  double weight = 0;
  PerPlayer<double> equity{}, wins{}, ties{};
  double weight_squared = 0;
  PerPlayer<double> equity_by_weight{}, equity_squared{};

  void add(const Runouts& played, double by) {
    weight += by;
    weight_squared += by * by;
    for (std::size_t player = 0; player < equity.size(); ++player) {
      const double won = by * (played.wins[player] + played.split_pots[player]) / played.boards;
      equity[player] += won;
      wins[player] += by * played.wins[player] / played.boards;
      ties[player] += by * played.ties[player] / played.boards;
      equity_by_weight[player] += won * by;
      equity_squared[player] += won * won;
    }
  }
};

ShowdownEquities shares_of(const std::vector<Sums>& parts, std::size_t players, bool sampled) {
  const auto total = [&](const auto& term) {
    return std::transform_reduce(parts.begin(), parts.end(), 0.0, std::plus(), term);
  };
  const double weight = total([](const Sums& sums) { return sums.weight; });
  if (!(weight > 0)) {
    throw InvalidInput(std::string("the ranges cannot be dealt together: ") +
                       (sampled ? "in every try" : "in every way") + ", two need the same card");
  }
  ShowdownEquities shares;
  for (std::size_t player = 0; player < players; ++player) {
    const double equity = total([&](const Sums& sums) { return sums.equity[player]; }) / weight;
    shares.equities.push_back(equity);
    shares.wins.push_back(total([&](const Sums& sums) { return sums.wins[player]; }) / weight);
    shares.ties.push_back(total([&](const Sums& sums) { return sums.ties[player]; }) / weight);
    const double scatter = total([&](const Sums& sums) {
      return sums.equity_squared[player] -
             equity * (2 * sums.equity_by_weight[player] - equity * sums.weight_squared);
    });
    if (sampled) shares.standard_errors.push_back(std::sqrt(std::max(scatter, 0.0)) / weight);
  }
  return shares;
}

/// Calls add(sums, item) for each item, in a number of tasks that threads do not change.
template <class Add>
std::vector<Sums> sums_over(std::uint64_t items, const Add& add) {
  std::vector<Sums> parts(std::min<std::uint64_t>(items, 256));
  core::for_each_task(parts.size(), 0, [&](std::size_t task) {
    for (std::uint64_t item = task; item < items; item += parts.size()) {
      if (item / parts.size() % 4096 == 4095) core::Cancellable::poll();
      add(parts[task], item);
    }
  });
  return parts;
}

/// The same hands, with the suits renamed so that deals which differ only by that are alike.
PerPlayer<CardSet> with_suits_in_order(PerPlayer<CardSet> hands, CardSet gone) {
  const auto holders = [&](int suit) {
    PerPlayer<unsigned> ranks{};
    std::ranges::transform(hands, ranks.begin(), [&](CardSet two) { return ranks_in(two, suit); });
    return ranks;
  };
  for (int first = 0; first < kSuits; ++first) {
    for (int second = first + 1; second < kSuits; ++second) {
      if (ranks_in(gone, first) + ranks_in(gone, second) > 0 || holders(first) <= holders(second))
        continue;
      for (CardSet& two : hands) {
        const CardSet differences = ranks_in(two, first) ^ ranks_in(two, second);
        two ^= differences << 16 * first | differences << 16 * second;
      }
    }
  }
  return hands;
}

/// The hands of deal number `deal`, whose digits choose from each range, and its weight.
double nth_deal(const Contenders& contenders, std::uint64_t deal, PerPlayer<CardSet>& hands) {
  double weight = 1;
  CardSet dealt = 0;
  for (std::size_t player = 0; player < contenders.ranges.size(); ++player) {
    const auto& range = contenders.ranges[player];
    const WeightedCombo& held = range[deal % range.size()];
    hands[player] = held.combo.cards();
    if ((dealt & hands[player]) != 0) return 0;
    dealt |= hands[player];
    weight *= held.weight;
    deal /= range.size();
  }
  return weight;
}

/// Deals each player in turn from what is left of their range. That favours deals which leave the
/// later players little, so each is weighted by how much it did leave them.
class RangeDealer {
 public:
  explicit RangeDealer(const Contenders& contenders) {
    for (const auto& range : contenders.ranges) {
      Player& player = players_.emplace_back(Player{players_.size(), {}, {}});
      for (const WeightedCombo& held : range) {
        player.cards.push_back(held.combo.cards());
        player.weights.push_back(held.weight);
      }
    }
    // Narrow ranges go first, which keeps the weights alike.
    std::ranges::stable_sort(players_, {}, [](const Player& one) { return one.cards.size(); });
  }

  double deal(Random& random, PerPlayer<CardSet>& hands) const {
    double weight = 1;
    CardSet dealt = 0;
    std::array<double, kCombos> up_to;
    for (const auto& [seat, cards, weights] : players_) {
      double left = 0;
      for (std::size_t index = 0; index < cards.size(); ++index)
        up_to[index] = left += weights[index] * static_cast<int>((cards[index] & dealt) == 0);
      if (left == 0) return 0;
      const double* const chosen = std::lower_bound(up_to.data(), up_to.data() + cards.size(),
                                                    left * (1 - random.fraction()));
      dealt |= hands[seat] = cards[chosen - up_to.data()];
      weight *= left;
    }
    return weight;
  }

 private:
  struct Player {
    std::size_t seat;
    std::vector<CardSet> cards;
    std::vector<double> weights;
  };
  std::vector<Player> players_;
};

}  // namespace

ShowdownEquities tabled_shares(const HandRange& first, const HandRange& second) {
  Sums sums;
  for (std::size_t hand = 0; hand < kHands; ++hand) {
    for (std::size_t rival = 0; rival < kHands; ++rival) {
      const double weight = first[hand] * second[rival];
      const AllIns deals = all_ins(hand, rival);
      sums.weight += weight * deals.deals();
      sums.wins[0] += weight * deals.wins;
      sums.wins[1] += weight * deals.losses;
      sums.ties[1] = sums.ties[0] += weight * deals.ties;
    }
  }
  for (const int player : {0, 1}) sums.equity[player] = sums.wins[player] + sums.ties[player] / 2;
  return shares_of({sums}, 2, false);
}

std::optional<ShowdownEquities> counted_shares(const Contenders& contenders) {
  constexpr double kMostLookups = 4e8;
  constexpr double kLookupsToDeal = 60;
  constexpr double kMostDealsToMerge = 1e5;
  const std::size_t players = contenders.ranges.size();
  double deals = 1;
  for (const auto& range : contenders.ranges) deals *= range.size();
  double lookups = players;
  const int left = kRanks * kSuits - std::popcount(contenders.gone) - 2 * players;
  for (int card = 0; card < kBoardCards - std::popcount(contenders.board); ++card)
    lookups = lookups * (left - card) / (card + 1);

  const auto add = [&](Sums& sums, const PerPlayer<CardSet>& hands, double weight) {
    Runouts runouts(hands, contenders);
    runouts.play_all();
    sums.add(runouts, weight);
  };
  if (deals > kMostDealsToMerge) {
    if (deals * (kLookupsToDeal + lookups) > kMostLookups) return std::nullopt;
    const auto add_nth = [&](Sums& sums, std::uint64_t deal) {
      PerPlayer<CardSet> hands{};
      if (const double weight = nth_deal(contenders, deal, hands); weight > 0)
        add(sums, hands, weight);
    };
    return shares_of(sums_over(deals, add_nth), players, false);
  }

  std::map<PerPlayer<CardSet>, double> merged;
  for (std::uint64_t deal = 0; deal < deals; ++deal) {
    PerPlayer<CardSet> hands{};
    if (const double weight = nth_deal(contenders, deal, hands); weight > 0)
      merged[with_suits_in_order(hands, contenders.gone)] += weight;
    if (merged.size() * lookups > kMostLookups) return std::nullopt;
  }
  const std::vector<std::pair<PerPlayer<CardSet>, double>> distinct(merged.begin(), merged.end());
  const auto add_distinct = [&](Sums& sums, std::uint64_t deal) {
    add(sums, distinct[deal].first, distinct[deal].second);
  };
  return shares_of(sums_over(distinct.size(), add_distinct), players, false);
}

ShowdownEquities sampled_shares(const Contenders& contenders, std::uint64_t samples,
                                std::uint64_t seed) {
  // Hands cost more to deal than boards do, and explain less of the result.
  constexpr std::uint64_t kBoardsInDeal = 10;
  const std::uint64_t deals = (samples + kBoardsInDeal - 1) / kBoardsInDeal;
  const RangeDealer dealer(contenders);
  const auto add = [&](Sums& sums, std::uint64_t deal) {
    Random random(seed, deal);
    PerPlayer<CardSet> hands{};
    const double weight = dealer.deal(random, hands);
    if (weight == 0) return;
    Runouts runouts(hands, contenders);
    runouts.play_some(kBoardsInDeal, random);
    sums.add(runouts, weight);
  };
  ShowdownEquities shares = shares_of(sums_over(deals, add), contenders.ranges.size(), true);
  shares.samples = deals * kBoardsInDeal;
  return shares;
}

}  // namespace payjump::cards
