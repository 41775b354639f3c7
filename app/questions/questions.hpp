#pragma once

#include <functional>
#include <optional>
#include <payjump/payjump.hpp>
#include <string>

#include "app/settings/settings.hpp"
#include "io/checkpoint/checkpoint.hpp"
#include "montecarlo/run/run.hpp"

// Each question is one public function, in a file of this folder with the two below for its
// options. declare() names them for the command, JSON and Python. check() refuses what is wrong
// with them on any spot: the question calls it, and a request does too, before it reads anything.

namespace payjump::app {

void declare(Settings& settings, EquityOptions& options);
void declare(Settings& settings, PlacesOptions& options);
void declare(Settings& settings, SpotBubbleOptions& options);
void declare(Settings& settings, CallOptions& options);
void declare(Settings& settings, MapOptions& options);
void declare(Settings& settings, HandsOptions& options);
void declare(Settings& settings, DealOptions& options);
void declare(Settings& settings, LadderOptions& options);
void declare(Settings& settings, StagesOptions& options);
void declare(Settings& settings, PushFoldOptions& options);
void declare(Settings& settings, PreflopOptions& options);
void declare(Settings& settings, ReviewOptions& options);
void declare(Settings& settings, ShowdownOptions& options);

/// "range", for the table at `seats` or else the whole spot's.
void declare_ranges(Settings& settings, std::vector<FixedRange>& ranges, const Seats* seats,
                    std::string_view summary);

void check(const EquityOptions& options);
void check(const PlacesOptions& options);
void check(const SpotBubbleOptions& options);
void check(const CallOptions& options);
void check(const MapOptions& options);
void check(const HandsOptions& options);
void check(const DealOptions& options);
void check(const PushFoldOptions& options);
void check(const PreflopOptions& options);
void check(const ReviewOptions& options);

/// From "none", "sb" or "all".
Sizes::Limps limps_named(std::string_view name);

inline constexpr std::string_view kSamplingHeading = "Sampling, with --method montecarlo";

/// Gives a sampled run its checkpoint and its ranks. It must work out the run's `spot` itself.
using Supporter =
    std::function<montecarlo::RunSupport(const Field&, const Payouts&, io::RunIdentity)>;

// As spot_equities and spot_places. A rank that only helps another's run gets nothing.
std::optional<SpotEquities> supported_equities(const Spot& spot, const EquityOptions& options,
                                               DiagnosticSink sink, const Supporter& support);
std::optional<SpotPlaces> supported_places(const Spot& spot, const PlacesOptions& options,
                                           DiagnosticSink sink, const Supporter& support);

class RecentLeaves;

/// As price_hands, for a caller who prices many lists. `place(index)` names a hand in a refusal.
PricedHands price_listed(const Spot& spot, const ListedHands& hands, const HandsOptions& options,
                         DiagnosticSink sink, RecentLeaves& leaves,
                         const std::function<std::string(std::size_t)>& place);

}  // namespace payjump::app
