#include "io/read/hands/hand_history.hpp"

#include <algorithm>

#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// Where a room writes no time that sorts, its ids do.
bool is_newer(const Hand& one, const Hand& other) {
  if (!one.time.empty() && !other.time.empty()) return one.time > other.time;
  return leading_digits(one.id) == leading_digits(other.id) && leading_digits(one.id) > 0 &&
         one.id > other.id;
}

std::size_t position_of_hand(const Source& source, const std::vector<Hand>& hands,
                             std::string_view wanted) {
  skip_prefix(wanted, {"#"});
  const auto found = std::ranges::find(hands, wanted, &Hand::id);
  if (!wanted.empty() && found != hands.end()) return found - hands.begin();
  for (std::size_t index = 0; index < hands.size(); ++index) {
    if (wanted == std::to_string(index + 1)) return index;
  }
  source.refuse(0, "`hand` is " + cited(wanted) +
                       ", but it must be a hand's id or a position from 1 to " +
                       std::to_string(hands.size()));
}

}  // namespace

std::vector<Hand> hands_in(const Source& source, const ReadOptions& options) {
  for (const auto read : {hands_in_ohh, hands_in_ipoker_xml, hands_in_phh, hands_in_text}) {
    if (std::vector<Hand> hands = read(source, options); !hands.empty()) return hands;
  }
  return {};
}

Reading chosen_hand(const Source& source, const std::vector<Hand>& hands,
                    const ReadOptions& options) {
  const std::size_t index =
      options.hand ? position_of_hand(source, hands, *options.hand) : hands.size() - 1;
  const Hand& hand = hands[index];
  if (hand.fault) throw ReadError(*hand.fault);
  const std::string account = "hand " + std::to_string(index + 1) + " of " +
                              std::to_string(hands.size()) +
                              (hand.id.empty() ? "" : ", " + cited(hand.id));
  Reading reading{hand.table, hand.warnings, {source.about(0, account)}, {hand}};
  if (!options.hand && is_newer(hands.front(), hand)) {
    reading.warnings.push_back(source.about(
        hand.line, "this last hand is read, but the first is newer; `hand=1` reads that"));
  }
  return reading;
}

}  // namespace payjump::io
