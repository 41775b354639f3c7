#include <algorithm>
#include <payjump/equities.hpp>
#include <utility>

#include "core/amounts.hpp"
#include "core/overlap.hpp"
#include "core/platform/huge_pages.hpp"
#include "engine/busts.hpp"
#include "engine/compressed.hpp"
#include "engine/guarantee.hpp"
#include "engine/in_place.hpp"
#include "engine/live_equities.hpp"

namespace payjump {

Equities equities(const Field& field, const Payouts& payouts, const Options& options) {
  check_options(options);
  const Busts busts(field);
  if (options.method == Method::compressed) {
    auto live = compressed_equities(busts.live_stacks(), payouts, options.threads);
    return {busts.equities(std::move(live), payouts), Method::compressed};
  }
  const LiveStacks stacks(busts.live_stacks(), field.smallest_live_stack(), field.largest_stack());
  std::vector<double> live = zeroed_result(stacks.size());
  const Guarantee guarantee =
      live_equities(stacks, Ladder(payouts.prizes(), stacks.size()), options, live);
  return {busts.equities(std::move(live), payouts), guarantee.method, guarantee.tolerance};
}

void write_equities(std::span<const double> stacks, std::span<const double> prizes,
                    const Options& options, std::span<double> values) {
  const AmountSummary field = check_stacks(stacks, options.threads);
  check_prizes(prizes);
  check_options(options);
  if (field.positive == stacks.size() && options.method != Method::compressed &&
      !overlap(values, stacks) && !overlap(values, prizes)) {
    live_equities(LiveStacks(stacks, field.smallest_positive, field.largest),
                  Ladder(prizes, stacks.size()), options, values);
  } else {
    const Payouts payouts({prizes.begin(), prizes.end()});
    std::ranges::copy(equities(Field({stacks.begin(), stacks.end()}), payouts, options).values,
                      values.begin());
  }
}

}  // namespace payjump
