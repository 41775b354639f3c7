#include "io/request/listed_hands.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analysis/hand/pots.hpp"
#include "core/wording.hpp"

namespace payjump::io {
namespace {

/// `place(index)` names a hand, and `doubt(index)` is a warning about it or nothing. One is enough.
analysis::PricedEndings price_listed(const analysis::Leaf& leaf, std::size_t count, double scale,
                                     const auto& ending, const auto& place, const auto& doubt,
                                     Warnings& warnings) try {
  analysis::PricedEndings priced = analysis::price_endings(leaf, count, ending, scale);
  for (std::size_t index = 0; index < count; ++index) {
    if (const std::string warning = doubt(index); !warning.empty()) {
      warnings.push_back(place(index) + ": " + warning);
      break;
    }
  }
  return priced;
} catch (const analysis::BadEnding& fault) {
  throw InvalidInput(place(fault.index()) + ": " + fault.what());
}

}  // namespace

OutcomeFile outcomes_of(const SpotLine& line, std::size_t seats) {
  OutcomeFile outcomes;
  for (const std::vector<double>& row : *line.outcomes) {
    if (row.size() != seats) {
      throw InvalidInput(fmt::format("outcome {} has {}, but the table has {} seats",
                                     outcomes.stacks.size() / seats + 1,
                                     core::counted(row.size(), "stack"), seats));
    }
    outcomes.stacks.insert(outcomes.stacks.end(), row.begin(), row.end());
  }
  outcomes.winners = line.winners;
  return outcomes;
}

std::vector<Showdown> read_showdowns(const Source& source) try {
  constexpr std::string_view kExample = R"([{"bets": [500, 500, 100], "ranks": [1, 2, 0]}])";
  if (!starts_as_json(source.text))
    throw InvalidInput(fmt::format("showdowns are JSON, as in {}", kExample));
  std::vector<Showdown> showdowns = showdowns_from_json(parse_json(source.text));
  if (showdowns.empty()) throw InvalidInput("it holds no showdowns");
  return showdowns;
} catch (const InvalidInput& fault) {
  source.refuse(0, fault.what());
}

analysis::PricedEndings price_outcomes(const analysis::Leaf& leaf, const analysis::IcmLeaf& table,
                                       const OutcomeFile& outcomes, const std::string& source,
                                       double scale, Warnings& warnings) {
  const std::size_t seats = leaf.seats().size();
  const auto stacks = [&](std::size_t row) {
    return std::span(outcomes.stacks).subspan(row * seats, seats);
  };
  const auto winners = [&](std::size_t row) {
    return outcomes.winners.empty() ? std::span<const std::size_t>() : outcomes.winners[row];
  };
  const auto ending = [&](std::size_t row) { return table.ending_of(stacks(row), winners(row)); };
  const auto place = [&](std::size_t row) {
    return outcomes.lines.empty() ? fmt::format("outcome {}", row + 1)
                                  : fmt::format("{}, line {}", source, outcomes.lines[row]);
  };
  const auto doubt = [&](std::size_t row) {
    for (const std::size_t winner :
         leaf.has_bounties() ? winners(row) : std::span<const std::size_t>()) {
      for (std::size_t seat = 0; seat < seats; ++seat) {
        if (stacks(row)[seat] > 0 || analysis::covers(leaf.seats()[winner], leaf.seats()[seat]))
          continue;
        return fmt::format(
            "the {} seat is named as a winner but did not cover the {}, and {}; a showdown settles "
            "side pots",
            core::ordinal(winner), core::ordinal(seat),
            ending(row).knocked_out_by[seat][winner] ? "is paid its bounty only on your word"
                                                     : "has no share of its bounty");
      }
    }
    return std::string();
  };
  return price_listed(leaf, outcomes.stacks.size() / seats, scale, ending, place, doubt, warnings);
}

analysis::PricedEndings price_showdowns(const analysis::Leaf& leaf,
                                        const std::vector<Showdown>& showdowns,
                                        const std::string& source, double scale,
                                        Warnings& warnings) {
  const auto hand = [&](std::size_t index) {
    const auto& [bets, ranks, dead] = showdowns[index];
    return Showdowns{bets, ranks, dead};
  };
  const auto ending = [&](std::size_t index) {
    analysis::check_hand(leaf.seats(), hand(index));
    return analysis::settle(leaf.seats(), hand(index));
  };
  const auto place = [&](std::size_t index) {
    return Source{source, {}}.about(0, fmt::format("showdown {}", index + 1));
  };
  const auto doubt = [&](std::size_t index) {
    const auto seat = analysis::seat_that_did_not_call(leaf.seats(), hand(index));
    if (!seat) return std::string();
    return fmt::format(
        "the {} seat has a rank and chips behind, but did not match every bet; give it the "
        "rank 0 if it folded, or put a big blind ante under 'dead'",
        core::ordinal(*seat));
  };
  return price_listed(leaf, showdowns.size(), scale, ending, place, doubt, warnings);
}

}  // namespace payjump::io
