#pragma once

#include <payjump/review.hpp>
#include <span>

#include "io/read/hands/hand.hpp"

namespace payjump::app {

/// Throws InvalidInput, for the sake of that setting, if there are several.
void check_is_one_hand(std::span<const io::Hand> hands, const std::string& setting);

/// Every `parts`-th hand, from the one at `index`. The parts together are the whole review.
struct ReviewPart {
  std::size_t index = 0;
  std::size_t parts = 1;
};

/// As payjump::review, for the hands that load_tournament gave. `on_verdict` gets each as it
/// comes, on any thread.
Review review_of(std::span<const io::Hand> hands, const ReviewOptions& options, ReviewPart part,
                 DiagnosticSink sink,
                 const std::function<void(const ReviewedHand&)>& on_verdict = nullptr);

/// What mistakes are ranked and summed by: their cost in money, or for chips in big blinds.
double weight_of(const ReviewedHand& hand, bool for_chips);

}  // namespace payjump::app
