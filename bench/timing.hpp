#pragma once

#include <functional>
#include <vector>

namespace payjump::bench {

using Call = std::function<void()>;

/// Processor time suits one thread: on a busy machine the wall would charge a long call for the
/// turns of other programs, which a short call slips between.
enum class Timer { processor, wall };

double seconds_of(const Call& call, Timer timer = Timer::processor);

/// Each call's time in its best burst. The calls take turns for about `seconds` in all, so that a
/// change in the machine's load or clock meets them alike and leaves their ratios alone.
std::vector<double> best_seconds(const std::vector<Call>& calls, double seconds = 0.3,
                                 Timer timer = Timer::processor);

}  // namespace payjump::bench
