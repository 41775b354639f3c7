#pragma once

#include <payjump/review.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "app/settings/positions.hpp"

namespace payjump::app {

/// A reviewed decision in players' words.
struct ShownVerdict {
  const ReviewedHand& hand;
  bool for_chips = false;

  [[nodiscard]] Positions positions() const { return {hand.spot, hand.order}; }
  [[nodiscard]] std::string_view position() const { return positions().of(hand.node.seat); }
  [[nodiscard]] std::string_view unit() const { return for_chips ? "chips" : "money"; }
  [[nodiscard]] double own_stack() const;

  /// "fold", "check", "call", "raise" or "all in". A call of all that is at stake is all in.
  [[nodiscard]] std::string_view move(std::size_t action) const;

  /// That of the best action, or "close" unless the verdict is clear.
  [[nodiscard]] std::string_view best_move() const;
  [[nodiscard]] std::string_view verdict() const { return to_string(hand.verdict); }

  /// The action that is set against the fold or the check: the hero's, or else the best of the
  /// rest.
  [[nodiscard]] std::size_t bold() const;

  /// "too tight", "too loose", or for the wrong way of going on, "misplayed".
  [[nodiscard]] std::string_view lean() const;

  /// "10 to 15 big blinds".
  [[nodiscard]] std::string_view depth() const;

  /// "9", or for an estimate, "23 (19-25)".
  [[nodiscard]] std::string players_left() const;

  /// The other seats that are in, and those whose cards were shown.
  [[nodiscard]] Seats those_in() const;
  [[nodiscard]] Seats who_showed() const;

  // Sentences: the spot; the answer to "was that right?"; and what the others hold and showed.
  [[nodiscard]] std::string scene() const;
  [[nodiscard]] std::string judgement() const;
  [[nodiscard]] std::vector<std::string> assumptions() const;
};

}  // namespace payjump::app
