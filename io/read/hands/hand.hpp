#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <payjump/read.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "io/read/source.hpp"

namespace payjump::io {

enum class Move { ante, small_blind, big_blind, fold, call, raise };

/// One hand of a history, up to the flop.
struct Hand {
  struct Action {
    std::size_t seat = 0;
    Move move = Move::fold;  ///< A check is a call.
    double bet = 0;          ///< All that the seat has then put in, less its ante.
    bool all_in = false;
  };

  std::string id = {};
  std::string time = {};  ///< "2026-01-04 16:47:02", if the room writes it so.
  std::size_t line = 0;
  bool is_no_limit_holdem = false;
  bool is_knockout = false;

  Spot table = {};
  std::optional<std::size_t> hero = std::nullopt;
  std::string hero_cards = {};       ///< "Kh7c".
  std::vector<Action> actions = {};  ///< After the posting.

  std::size_t position = 0;  ///< In the history, from 0.
  Diagnostics said = {};
  std::optional<ReadError> fault = std::nullopt;  ///< A damaged hand stops only its own reading.
};

/// Makes a Hand of what any room or format records: first the seats, and then the moves.
class HandRecord {
 public:
  struct Seat {
    double number = 0;
    std::string name;
    double stack = 0;
    std::optional<double> bounty = std::nullopt;
    std::size_t line = 0;
  };

  HandRecord(const Source& source, const ReadOptions& options, Hand& hand)
      : source_(source), options_(options), hand_(hand) {}

  /// They are put in order around the table, unless the hand will give no button.
  void seat(std::vector<Seat> seats, bool in_order = true);

  [[nodiscard]] std::optional<std::size_t> seat_named(std::string_view name) const;
  [[nodiscard]] double bet(std::size_t seat) const { return posted_[seat].bet; }

  /// `chips` is what the move adds.
  void move(std::size_t seat, Move move, double chips = 0, bool all_in = false);

  /// Small and big blinds that the hand states, for when a blind is all in for less.
  std::vector<std::array<double, 2>> levels;

  /// For a hand that records no posting. `button` is the room's number for the seat.
  void state(const Blinds& blinds, double button);

  /// Settles the blinds and the button, and says what the hand cannot tell.
  void finish();

 private:
  struct Posted {
    double ante = 0;
    double bet = 0;
  };
  struct Blind {
    std::size_t seat = 0;
    double chips = 0;
    bool is_short = false;
  };

  void settle_blinds(const Blind& big);
  void warn(const std::string& message);

  const Source& source_;
  const ReadOptions& options_;
  Hand& hand_;
  std::vector<double> numbers_;
  std::vector<Posted> posted_;
  std::optional<Blind> small_;
  std::optional<Blind> big_;
};

/// Has `read` fill in a hand through its record. A refusal becomes the hand's fault.
Hand recorded(const Source& source, const ReadOptions& options, Hand hand,
              const std::function<void(Hand&, HandRecord&)>& read);

/// Chips or a bounty as a room writes them. No room counts in thousandths, so "18.650" is whole.
double room_amount(const Source& source, std::string_view text, std::size_t line,
                   const ReadOptions& options);

/// The first date and time in a text, as Hand has it.
std::string time_in(std::string_view text);

}  // namespace payjump::io
