#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/read/hands/hand_log.hpp"
#include "io/read/source.hpp"

namespace payjump::io {

/// Makes a Hand of what any room or format records: first the seats, and then the play.
class HandRecord {
 public:
  struct Seat {
    double number = 0;
    std::string name;
    double stack = 0;
    std::optional<double> bounty = std::nullopt;
    std::size_t line = 0;
    Presence presence = Presence::here;
  };

  /// What a room's numbers for its seats mean.
  enum class Numbers { places, players, unknown };

  HandRecord(const Source& source, const ReadOptions& options, Hand& hand)
      : source_(source), options_(options), hand_(hand) {}

  /// By their places, they are put in order around the table.
  void seat(std::vector<Seat> seats, Numbers numbers = Numbers::places);

  [[nodiscard]] std::optional<std::size_t> seat_named(std::string_view name) const;

  /// By the room's own number for the seat, which may be empty.
  void button(double number);
  void button_at(std::size_t seat) { log_.button = seat; }

  /// A level that the hand may be of, and the one that it is certainly of.
  void possible_level(const Blinds& level) { log_.levels.push_back(level); }
  void certain_level(const Blinds& level);

  void deal_to(std::size_t seat) { log_.has_cards[seat] = true; }
  void move(HandLog::Entry entry);

  /// Cards as "Kh 7c", "[Kh, 7c]" or "10h 7c". The first that are shown stand.
  void show(std::size_t seat, std::string_view cards);

  /// The first seat that a room says this of is the hero, unless the options name another.
  void is_hero(std::size_t seat);

  // These count only until the seat has acted.
  void leaves(std::size_t seat);
  void returns(std::size_t seat);

  /// The seat's next move is the room's.
  void times_out(std::size_t seat) { timed_out_ = seat; }

  void finish();

 private:
  [[nodiscard]] bool has_acted(std::optional<std::size_t> seat) const;

  const Source& source_;
  const ReadOptions& options_;
  Hand& hand_;
  std::vector<double> numbers_;
  HandLog log_;
  std::vector<bool> acted_;
  std::optional<std::size_t> timed_out_;
};

/// Has `read` fill in a hand through its record. A refusal becomes the hand's fault.
Hand recorded(const Source& source, const ReadOptions& options, Hand hand,
              const std::function<void(Hand&, HandRecord&)>& read);

/// Chips or a bounty as a room writes them. No room counts in thousandths, so "18.650" is whole.
double room_amount(const Source& source, std::string_view text, std::size_t line,
                   const ReadOptions& options);

/// The first date and time in a text, as Hand has it.
std::string time_in(std::string_view text);

/// The runs of digits and marks in a text.
std::vector<std::string_view> figures_in(std::string_view text);

/// An id without the "#" before it or the punctuation after it.
std::string_view bare_id(std::string_view id);

}  // namespace payjump::io
