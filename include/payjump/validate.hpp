#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace payjump {

/// Someone's way to price a field: it returns an equity for each stack.
using EquityModel = std::function<std::vector<double>(std::span<const double> stacks,
                                                      std::span<const double> payouts)>;

struct ValidateOptions {
  bool suite = false;  ///< The suite's spots, in place of the published tables'.
  std::optional<std::size_t> max_players = std::nullopt;
};

/// How one method did on one spot. An APD is an absolute deviation from the precise reference, in
/// percent.
struct Score {
  std::string group;
  std::string spot;
  std::size_t players = 0;
  std::size_t paid = 0;
  std::string method;  ///< "yours", or one of payjump's.
  double mean_apd = 0;
  double max_apd = 0;

  /// What HoldemResources published for its like method.
  std::optional<double> published_mean_apd = std::nullopt;
  std::optional<double> published_max_apd = std::nullopt;
};

/// Scores a model beside payjump's methods, as `payjump validate --yours` does. It is called on
/// this thread. Throws InvalidInput if it returns the wrong number of equities.
[[nodiscard]] PAYJUMP_API std::vector<Score> validate(const EquityModel& yours,
                                                      const ValidateOptions& options = {});

}  // namespace payjump
