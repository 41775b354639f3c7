#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace payjump::bench {

/// What a row measured. The names of its figures become Google Benchmark's counters.
struct Measured {
  double seconds = 0;  ///< Of one call of payjump.
  std::map<std::string, double> figures = {};
  std::string note = {};
};

/// The bound that one of a row's figures should keep.
struct Goal {
  std::string figure;
  std::optional<double> at_least = std::nullopt;
  std::optional<double> at_most = std::nullopt;
};

inline constexpr std::nullopt_t kNoGoal = std::nullopt;

/// Registers a row that does its own timing, with timing.hpp. One whose name starts with "long/"
/// runs only when a filter asks for it.
void add_row(const std::string& name, std::optional<Goal> goal, std::function<Measured()> measure);

}  // namespace payjump::bench
