#include "io/read/hands/hand_log.hpp"

#include <algorithm>

namespace payjump::io {
namespace {

bool is_post(const HandLog::Entry& entry) { return entry.move < Move::fold; }

class Replay {
 public:
  Replay(const HandLog& log, Hand& hand)
      : log_(log), hand_(hand), table_(hand.table), seats_(table_.stacks.size()) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      seats_[seat].took_part = log.has_cards[seat];
      seats_[seat].is_dealt = table_.stacks[seat] > 0;
    }
    for (const HandLog::Entry& entry : log.entries) seats_[entry.seat].took_part = true;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      if (log.presence[seat] == Presence::out) leave_out_if_silent(seat);
    }
  }

  std::optional<std::string> run() {
    for (const HandLog::Entry& entry : log_.entries) {
      if (entry.move < Move::last_chips) post(entry);
    }
    post_last_chips();
    for (std::size_t seat = 0; seat < seats_.size() && antes() > 1; ++seat)
      leave_out_if_silent(seat);
    if (log_.level_is_certain && !small_ && !big_) post_the_level();
    leave_out_those_passed_by();
    list_the_absent();
    std::optional<std::string> doubt = settle_posting();
    act();
    return doubt;
  }

 private:
  struct Seat {
    double ante = 0;
    double bet = 0;
    bool took_part = false;
    bool is_dealt = true;
  };
  struct Blind {
    std::size_t seat = 0;
    double chips = 0;
    bool is_short = true;  ///< The level's may be more.
  };

  [[nodiscard]] double behind(std::size_t seat) const {
    return table_.stacks[seat] - seats_[seat].ante - seats_[seat].bet;
  }
  [[nodiscard]] bool is_all_in(std::size_t seat) const {
    return behind(seat) <= table_.stacks[seat] * Showdowns().rounding;
  }
  [[nodiscard]] std::size_t dealt() const { return std::ranges::count_if(seats_, &Seat::is_dealt); }
  [[nodiscard]] std::size_t antes() const {
    return std::ranges::count_if(seats_, [](const Seat& seat) { return seat.ante > 0; });
  }

  // These need a seat that is dealt in.
  [[nodiscard]] std::size_t dealt_from(std::size_t seat, std::size_t step) const {
    do {
      seat = (seat + step) % seats_.size();
    } while (!seats_[seat].is_dealt);
    return seat;
  }
  [[nodiscard]] std::size_t after(std::size_t seat) const { return dealt_from(seat, 1); }
  [[nodiscard]] std::size_t before(std::size_t seat) const {
    return dealt_from(seat, seats_.size() - 1);
  }
  [[nodiscard]] std::size_t small_blind_for(std::size_t button) const {
    return dealt() == 2 && seats_[button].is_dealt ? button : after(button);
  }

  /// Returns the chips that it puts in.
  double pay(const HandLog::Entry& entry) {
    Seat& seat = seats_[entry.seat];
    const double chips = std::clamp(entry.chips - (entry.is_total ? seat.bet : 0), 0.0,
                                    std::max(behind(entry.seat), 0.0));
    (entry.move == Move::ante ? seat.ante : seat.bet) += chips;
    seat.took_part = true;
    return chips;
  }

  void post(const HandLog::Entry& entry) {
    const Blind blind{entry.seat, pay(entry), entry.all_in || is_all_in(entry.seat)};
    if (!seats_[entry.seat].is_dealt || (blind.chips == 0 && !blind.is_short)) return;
    if (entry.move == Move::small_blind && !small_) small_ = blind;
    if (entry.move == Move::big_blind && !big_) big_ = blind;
  }

  /// Each is the seat's ante if that is missing, and else a blind that is.
  void post_last_chips() {
    Seats blinds;
    for (const HandLog::Entry& entry : log_.entries) {
      if (entry.move != Move::last_chips) continue;
      if (antes() > 0 && seats_[entry.seat].ante == 0) {
        post({entry.seat, Move::ante, entry.chips, true});
      } else {
        blinds.push_back(entry.seat);
      }
    }
    for (const std::size_t seat : blinds) {
      const bool is_small = big_ || seat != blinds.back();
      post({seat, is_small ? Move::small_blind : Move::big_blind, behind(seat), true});
    }
  }

  /// The blinds are the two seats before the first to act, or the one if the small blind is dead.
  void post_the_level() {
    if (!log_.button || dealt() < 2) return;
    const auto opener = std::ranges::find_if_not(log_.entries, is_post);
    const auto opens = [&](std::size_t seat) { return dealt() > 2 && opener->seat == seat; };
    const bool is_played = opener != log_.entries.end();
    std::size_t first = small_blind_for(*log_.button);
    while (is_played && dealt() > 2 && !seats_[first].took_part && !opens(after(first)) &&
           !opens(after(after(first)))) {
      seats_[first].is_dealt = false;
      first = small_blind_for(*log_.button);
    }

    const Blinds& level = log_.levels.front();
    const bool antes_are_written = antes() > 0;
    for (std::size_t seat = 0; seat < seats_.size() && !antes_are_written; ++seat) {
      if (seats_[seat].is_dealt && level.ante > 0) post({seat, Move::ante, level.ante});
    }
    const bool is_dead = is_played && opens(after(first));
    if (!is_dead) post({first, Move::small_blind, level.small});
    post({is_dead ? first : after(first), Move::big_blind, level.big});
  }

  /// Some rooms do not mark a seat that has no cards. Silence alone shows nothing, as a hand may be
  /// cut short: the room must say so, or the antes or the play must have gone past the seat.
  void leave_out_if_silent(std::size_t seat) { seats_[seat].is_dealt &= seats_[seat].took_part; }

  void leave_out_those_passed_by() {
    if (!small_ && !big_) return;
    Seats turns;
    if (log_.button) turns.push_back(*log_.button);
    if (small_) turns.push_back(small_->seat);
    if (big_) turns.push_back(big_->seat);
    for (const HandLog::Entry& entry : log_.entries) {
      if (!is_post(entry)) turns.push_back(entry.seat);
    }
    for (std::size_t turn = 1; turn < turns.size(); ++turn) {
      for (std::size_t seat = turns[turn - 1]; seat != turns[turn];) {
        seat = (seat + 1) % seats_.size();
        leave_out_if_silent(seat);
      }
    }
  }

  void list_the_absent() {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      if (table_.stacks[seat] == 0) continue;
      if (!seats_[seat].is_dealt) {
        table_.not_dealt_in.push_back(seat);
      } else if (log_.presence[seat] != Presence::here) {
        table_.away.push_back(seat);
      }
    }
  }

  /// A blind that the ante has put all in posts nothing, so its neighbours must show where it is.
  void find_unposted_blinds(std::optional<std::size_t> button) {
    if (!small_ && !big_ && button) {
      const std::size_t first = small_blind_for(*button);
      if (is_all_in(first)) big_ = Blind{after(first)};
      if (big_ && !is_all_in(big_->seat)) big_.reset();
    }
    if (small_ && !big_) big_ = Blind{after(small_->seat)};
    if (small_ || !big_) return;
    const std::size_t seat = before(big_->seat);
    if (is_all_in(seat) && (dealt() == 2 || seat != button)) small_ = Blind{seat};
  }

  [[nodiscard]] const Blinds* level_shown() const {
    const auto shows = [](const std::optional<Blind>& blind, double level) {
      return !blind || (blind->is_short ? blind->chips <= level : blind->chips == level);
    };
    const auto level = std::ranges::find_if(log_.levels, [&](const Blinds& stated) {
      return stated.big > 0 && shows(small_, stated.small) && shows(big_, stated.big);
    });
    return level == log_.levels.end() ? nullptr : &*level;
  }

  std::optional<std::string> settle_posting() {
    if (dealt() < 2) return {};
    if (log_.button) table_.button = before((*log_.button + 1) % seats_.size());
    find_unposted_blinds(table_.button);
    if (!big_) return {};

    // The blinds place the button, as the room's own may be on an empty seat.
    const std::size_t neighbour = before(big_->seat);
    table_.button = !small_ || dealt() == 2 ? neighbour : before(neighbour);
    table_.dead_small_blind = !small_;
    // No button fits a seat that plays from between the blinds.
    if (small_ && small_->seat != neighbour) table_.button.reset();
    const bool one_ante = antes() == 1;
    if (one_ante && seats_[big_->seat].ante == 0)
      return "one seat antes for all, and it is not the big blind";
    Blinds& blinds = table_.blinds;
    (one_ante ? blinds.big_blind_ante : blinds.ante) =
        std::ranges::max(seats_, {}, &Seat::ante).ante;

    const Blinds* const level = level_shown();
    if (level == nullptr && (big_->is_short || (small_ && small_->is_short)))
      return "a blind is all in, and no line says how large it is";
    const Blinds posted =
        level != nullptr ? *level : Blinds{small_ ? small_->chips : 0, big_->chips};
    if (posted.small > posted.big) return "the small blind is more than the big one";
    blinds.small = posted.small;
    blinds.big = posted.big;
    // An ante that took the last chip may be short too. As a rule it is one big blind.
    if (one_ante && big_->is_short && (big_->chips == 0 || big_->chips == blinds.big)) {
      blinds.big_blind_ante =
          std::max(blinds.big_blind_ante, posted.ante > 0 ? posted.ante : blinds.big);
    }
    return {};
  }

  void act() {
    double highest = std::max(table_.blinds.big, std::ranges::max(seats_, {}, &Seat::bet).bet);
    for (const HandLog::Entry& entry : log_.entries) {
      if (is_post(entry)) continue;
      pay(entry);
      const double bet = seats_[entry.seat].bet;
      const bool all_in = entry.move != Move::fold && (entry.all_in || is_all_in(entry.seat));
      const bool only_calls = all_in && bet <= highest * (1 + Showdowns().rounding);
      hand_.actions.push_back(
          {entry.seat, only_calls ? Move::call : entry.move, bet, all_in, entry.timed_out});
      highest = std::max(highest, bet);
    }
  }

  const HandLog& log_;
  Hand& hand_;
  Spot& table_;
  std::vector<Seat> seats_;
  std::optional<Blind> small_;
  std::optional<Blind> big_;
};

}  // namespace

std::optional<std::string> replay(const HandLog& log, Hand& hand) {
  return Replay(log, hand).run();
}

}  // namespace payjump::io
