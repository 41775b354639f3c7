#pragma once

#include <optional>
#include <payjump/payjump.hpp>
#include <span>
#include <string>

#include "app/report/reply.hpp"
#include "app/settings/positions.hpp"
#include "io/read/reading.hpp"

// Each describes one kind of result, and sends it.

namespace payjump::app {

void report_equities(Reply& reply, const Spot& spot, const SpotEquities& result);
void report_places(Reply& reply, const Spot& spot, const Seats& seats, const SpotPlaces& result);
void report_bubble(Reply& reply, const Spot& spot, const Seats& seats, const Bubble& bubble);
void report_call(Reply& reply, const Spot& spot, const CallOptions& call, const CallPrice& price);
void report_map(Reply& reply, const Spot& spot, const MapOptions& options, const EquityMap& map);
void report_hands(Reply& reply, const Spot& spot, const Seats& seats, const PricedHands& priced,
                  bool are_showdowns);

/// A row for each point of a map between two seats. It refers to the map.
Sheet map_sheet(const Spot& spot, const Seats& two, const EquityMap& map);

struct RuledDeal {
  DealRule rule;
  Deal deal = {};
  Diagnostics objections = {};
};

/// ICM's comes first.
void report_deals(Reply& reply, const Spot& spot, const DealTerms& terms,
                  std::span<const RuledDeal> deals);

/// `currency` is the sign that the pool came with.
void report_ladder(Reply& reply, const LadderOptions& options, const std::vector<double>& prizes,
                   const std::string& currency);
void report_stages(Reply& reply, const std::vector<double>& prizes, const StagesOptions& options,
                   std::span<const Stage> stages);

/// `hand` is the one whose verdict is wanted.
void report_push_fold(Reply& reply, const Spot& spot, const PushFoldOptions& options,
                      const PushFold& solution, std::optional<std::size_t> hand);
void report_preflop(Reply& reply, const Spot& spot, const PreflopOptions& options,
                    const Preflop& solution, std::optional<std::size_t> hand);

/// A row for each decision, whose lists are by action and then by hand. It refers to the nodes.
Sheet preflop_sheet(std::span<const PreflopNode> nodes, const Positions& positions,
                    double big_blind);

/// A table of what each action gains for one hand, from the boldest. `unit` is money or chips.
void write_actions(Output& out, const PreflopNode& node, std::size_t hand, double big_blind,
                   std::string_view unit);

/// One of a review's decisions, for the page to show at once.
void report_verdict(const Reply& reply, const ReviewedHand& hand, bool for_chips);
void report_review(Reply& reply, const Review& review, const ReviewOptions& options);
void report_showdown(Reply& reply, std::span<const std::string> ranges,
                     const ShowdownEquities& shares);

/// A spot shown back to the user, who checks it against what they meant. Any part may be missing.
void report_spot(Reply& reply, const io::Reading& reading);
void report_history(Reply& reply, std::span<const io::Hand> hands);

}  // namespace payjump::app
