#pragma once

#include <functional>
#include <vector>

namespace payjump::bench {

using Call = std::function<void()>;

/// The wall time of one call.
double seconds_of(const Call& call);

/// Each call's time in its best burst. The calls take turns for about `seconds` in all, so that a
/// change in the machine's load or clock meets them alike and leaves their ratios alone.
std::vector<double> best_seconds(const std::vector<Call>& calls, double seconds = 0.3);

}  // namespace payjump::bench
