#include "io/read/hands/hand_history.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/numeric/total.hpp"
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
    std::vector<Hand> hands = read(source, options);
    for (std::size_t position = 0; position < hands.size(); ++position)
      hands[position].position = position;
    if (!hands.empty()) return hands;
  }
  return {};
}

const Hand* first_sign_of_other_tables(const std::vector<Hand>& hands) {
  const Spot* last = nullptr;
  for (const Hand& hand : hands) {
    if (hand.fault) continue;
    const Spot* const before = std::exchange(last, &hand.table);
    if (before == nullptr) continue;
    const std::size_t stayed = std::ranges::count_if(last->names, [&](const std::string& name) {
      return std::ranges::count(before->names, name) > 0;
    });
    // Level stacks are the start of another tournament.
    const bool level = std::ranges::min(last->stacks) == std::ranges::max(last->stacks);
    const double chips = core::total(last->stacks);
    const bool same = stayed == std::min(last->names.size(), before->names.size()) &&
                      std::abs(chips - core::total(before->stacks)) <= chips / 1000;
    if (!same && !level) return &hand;
  }
  return nullptr;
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
  Reading reading{hand.table, hand.said, {source.note("account", 0, account)}, {hand}};
  if (!options.hand && is_newer(hands.front(), hand)) {
    reading.said.push_back(source.warning(
        "", hand.line, "this last hand is read, but the first is newer; `hand=1` reads that"));
  }
  return reading;
}

}  // namespace payjump::io
