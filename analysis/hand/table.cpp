#include <fmt/format.h>

#include <payjump/error.hpp>
#include <payjump/table.hpp>

#include "analysis/hand/icm_leaf.hpp"
#include "analysis/hand/pots.hpp"
#include "core/amounts.hpp"
#include "core/platform/parallel.hpp"
#include "core/wording.hpp"

namespace payjump {

class Table::Prepared final : public analysis::IcmLeaf {
 public:
  using IcmLeaf::IcmLeaf;
};

namespace {

void check_room(std::span<const double> given, std::string_view noun, std::span<const double> room,
                std::string_view results) {
  if (room.size() != given.size()) {
    throw InvalidInput(
        fmt::format("there is room for {} {}, but there must be one for each of the {} {}",
                    room.size(), results, given.size(), noun));
  }
  if (core::overlap(given, room)) {
    throw InvalidInput(
        fmt::format("the {} overlap the {}, but they must have room of their own", results, noun));
  }
}

/// Calls visit(first) with the start of each row.
template <class Visit>
void for_each_row(std::size_t size, std::size_t seats, const Visit& visit) {
  constexpr std::size_t kRowsBetweenPolls = 4096;
  for (std::size_t first = 0, row = 1; first < size; first += seats, ++row) {
    if (row % kRowsBetweenPolls == 0) core::Cancellable::poll();
    visit(first);
  }
}

/// The same, saying which of several rows a refusal is about.
template <class Check>
void check_rows(std::size_t size, std::size_t seats, const char* noun, const Check& check) {
  for_each_row(size, seats, [&](std::size_t first) {
    try {
      check(first);
    } catch (const InvalidInput& fault) {
      if (size == seats) throw;
      throw InvalidInput(
          fmt::format("in the {} {}, {}", core::ordinal(first / seats), noun, fault.what()));
    }
  });
}

void write_totals(const analysis::SeatEquities& parts, std::span<double> equities) {
  for (std::size_t seat = 0; seat < equities.size(); ++seat) {
    equities[seat] = parts.prizes[seat] + parts.bounties[seat];
  }
}

void check_shape(const Showdowns& hands, std::size_t seats) {
  constexpr double kMostRounding = 0.01;
  const std::size_t size = hands.bets.size();
  if (size % seats != 0 || hands.ranks.size() != size ||
      (!hands.dead.empty() && hands.dead.size() != size)) {
    throw InvalidInput(
        fmt::format("there are {} bets, {} ranks and {} dead amounts, but a hand has one of each "
                    "for each of the {} seats, or no dead ones",
                    size, hands.ranks.size(), hands.dead.size(), seats));
  }
  if (!(hands.rounding >= 0 && hands.rounding <= kMostRounding)) {
    throw InvalidInput(fmt::format("the rounding is {}, but it must be from 0 to {}",
                                   hands.rounding, kMostRounding));
  }
}

}  // namespace

Table::Table(const std::vector<double>& seats, const std::vector<double>& others,
             const Payouts& payouts, const TableOptions& options)
    : prepared_(
          std::make_shared<Prepared>(seats, others, payouts, std::nullopt, options.tolerance)) {}

Table::Table(const std::vector<double>& seats, const std::vector<double>& others,
             const Payouts& payouts, const Bounties& bounties, const TableOptions& options)
    : prepared_(std::make_shared<Prepared>(seats, others, payouts, bounties, options.tolerance)) {}

void Table::evaluate(std::span<const double> outcomes, std::span<double> equities) const {
  const Prepared& leaf = *prepared_;
  const std::size_t seats = leaf.seats().size();
  leaf.prizes().rules().check(outcomes);
  check_room(outcomes, "stacks", equities, "equities");
  if (!leaf.has_bounties()) {
    return for_each_row(outcomes.size(), seats, [&](std::size_t first) {
      leaf.prizes().evaluate(outcomes.subspan(first, seats), leaf.seats(), &equities[first]);
    });
  }
  const auto ending = [&](std::size_t first) {
    return leaf.ending_of(outcomes.subspan(first, seats));
  };
  check_rows(outcomes.size(), seats, "outcome", ending);
  for_each_row(outcomes.size(), seats, [&](std::size_t first) {
    write_totals(leaf.price(ending(first)), equities.subspan(first, seats));
  });
}

void Table::showdown(const Showdowns& hands, std::span<double> stacks,
                     std::span<double> equities) const {
  const Prepared& leaf = *prepared_;
  const std::size_t seats = leaf.seats().size();
  check_shape(hands, seats);
  for (const auto given : {hands.bets, hands.dead.empty() ? hands.bets : hands.dead}) {
    check_room(given, "bets", stacks, "stacks");
    check_room(given, "bets", equities, "equities");
  }
  check_room(stacks, "stacks", equities, "equities");

  const auto hand = [&](std::size_t first) {
    return Showdowns{hands.bets.subspan(first, seats), hands.ranks.subspan(first, seats),
                     hands.dead.empty() ? hands.dead : hands.dead.subspan(first, seats),
                     hands.rounding};
  };
  check_rows(stacks.size(), seats, "hand",
             [&](std::size_t first) { analysis::check_hand(leaf.seats(), hand(first)); });
  for_each_row(stacks.size(), seats, [&](std::size_t first) {
    const analysis::Ending ending = analysis::settle(leaf.seats(), hand(first));
    std::copy_n(ending.stacks.begin(), seats, &stacks[first]);
    write_totals(leaf.price(ending), equities.subspan(first, seats));
  });
}

std::span<const double> Table::seats() const noexcept { return prepared_->seats(); }

double Table::tolerance() const noexcept { return prepared_->tolerance(); }

}  // namespace payjump
