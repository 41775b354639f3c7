#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Running rows of Google Benchmark.

namespace payjump::cli {

/// Hands it its flags, of which a later one overrides an earlier. Throws InvalidInput.
void start_benchmarks(const std::vector<std::string>& flags);

/// Each row's best seconds a call, by its name.
using RowSeconds = std::map<std::string, double>;

struct RowsRun {
  RowSeconds seconds;
  std::string json;  ///< Google Benchmark's, or the rows' names if the flags ask to list them.
};

/// Runs the rows that the flags choose, and hands `print`, if there is one, a line for each.
/// Nothing if the flags chose none.
std::optional<RowsRun> run_rows(std::function<void(std::string_view)> print);

}  // namespace payjump::cli
