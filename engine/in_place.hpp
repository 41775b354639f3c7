#pragma once

#include <payjump/options.hpp>
#include <span>

namespace payjump::engine {

/// equities() for callers who own their arrays, as C's do: it copies none of them. It refuses
/// before it writes, and `values`, one for each stack, may overlap the input.
void write_equities(std::span<const double> stacks, std::span<const double> prizes,
                    const Options& options, std::span<double> values);

}  // namespace payjump::engine
