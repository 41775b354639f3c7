#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>
#include <payjump/showdown.hpp>

#include "cards/pot_shares.hpp"
#include "cards/range.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"

namespace payjump {
namespace cards {
namespace {

/// Cards that are certain to be somewhere, with where that is.
class KnownCards {
 public:
  void claim(CardSet cards, const std::string& owner) {
    for (const auto& [theirs, other] : claims_) {
      if ((cards & theirs) == 0) continue;
      throw InvalidInput(fmt::format("{} is dealt twice: it is in {} and in {}",
                                     card_name(first_of(cards & theirs)), other, owner));
    }
    claims_.emplace_back(cards, owner);
  }

 private:
  std::vector<std::pair<CardSet, std::string>> claims_;
};

std::vector<WeightedCombo> combos_left(const Range& range, CardSet gone, const std::string& name,
                                       KnownCards& known) {
  std::vector<WeightedCombo> combos;
  CardSet in_all = kWholeDeck;
  for (std::size_t index = 0; index < kCombos; ++index) {
    if (range[index] == 0) continue;
    const Combo combo = kEveryCombo[index];
    in_all &= combo.cards();
    if ((combo.cards() & gone) == 0) combos.push_back({combo, range[index]});
  }
  if (in_all == kWholeDeck) throw InvalidInput(name + " holds no hands");
  known.claim(in_all, name);
  if (combos.empty())
    throw InvalidInput(name + " cannot be dealt: `board` and `dead` leave none of its hands");
  return combos;
}

void check_showdown(std::size_t players, CardSet board, CardSet dead,
                    std::optional<std::uint64_t> samples) {
  if (std::popcount(board) > kBoardCards) {
    throw InvalidInput(
        fmt::format("`board` has {} cards, but a board has at most 5", std::popcount(board)));
  }
  if (std::popcount(dead) + 2 * players + kBoardCards > std::size_t{kRanks} * kSuits)
    throw InvalidInput("`dead` leaves too few cards for the hands and a board");
  if (samples && (*samples < 1'000 || *samples > 1'000'000'000'000)) {
    throw InvalidInput(
        fmt::format("`samples` is {}, but it must be from 1,000 to 1e12", core::grouped(*samples)));
  }
}

}  // namespace
}  // namespace cards

ShowdownEquities showdown(const std::vector<std::string>& ranges, const ShowdownOptions& options,
                          DiagnosticSink /*sink*/) {
  using namespace cards;
  if (ranges.size() < core::kMinSeats || ranges.size() > core::kMaxSeats) {
    throw InvalidInput(fmt::format("a showdown has {} to {} hands or ranges, not {}",
                                   core::kMinSeats, core::kMaxSeats, ranges.size()));
  }
  const CardSet board = cards_in(options.board, "`board`");
  const CardSet dead = cards_in(options.dead, "`dead`");
  check_showdown(ranges.size(), board, dead, options.samples);
  KnownCards known;
  known.claim(board, "`board`");
  known.claim(dead, "`dead`");

  Contenders contenders{{}, board, board | dead};
  std::vector<HandRange> without_suits;
  for (const std::string& text : ranges) {
    const Range range = range_in(text);
    const std::string name =
        fmt::format("the {} range ('{:.40}')", core::ordinal(contenders.ranges.size()), text);
    contenders.ranges.push_back(combos_left(range, contenders.gone, name, known));
    if (const auto hands = by_hands(range)) without_suits.push_back(*hands);
  }

  constexpr std::uint64_t kDefaultSamples = 4'000'000;
  const bool is_tabled = contenders.gone == 0 && ranges.size() == 2 && without_suits.size() == 2;
  std::optional<ShowdownEquities> shares;
  if (!options.samples)
    shares =
        is_tabled ? tabled_shares(without_suits[0], without_suits[1]) : counted_shares(contenders);
  if (!shares)
    shares = sampled_shares(contenders, options.samples.value_or(kDefaultSamples), options.seed);
  for (const auto& combos : contenders.ranges) {
    double& count = shares->combos.emplace_back();
    for (const WeightedCombo& combo : combos) count += combo.weight;
  }
  return *shares;
}

}  // namespace payjump
