#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/read/formats/spot_json.hpp"
#include "io/read/read_options.hpp"
#include "io/spot.hpp"

namespace payjump::io {

/// Where a spot comes from, and what completes or overrides it.
struct SpotOptions {
  std::optional<std::string> file;     ///< A path, or "-" for standard input.
  std::optional<std::string> stacks;   ///< The same, or a typed list.
  std::optional<std::string> payouts;  ///< Likewise.
  ReadOptions reading;

  std::optional<double> progressive;
  std::optional<std::string> others_bounty;  ///< Amounts are as typed: "52,000", "1.2M".

  /// These speak of the whole field, the listed stacks and any pot included.
  std::optional<std::uint64_t> players_left;
  std::optional<std::string> average_stack;
  std::optional<std::string> total_chips;
  std::optional<double> spread;
};

/// What a command will do with a spot, which decides how complete it must be.
enum class SpotUse {
  show,                 ///< Any part may be missing.
  prizes,               ///< It passes check_complete.
  prizes_and_bounties,  ///< It passes check_bounties_complete as well.
};

/// Reads and checks the spot that the options describe. `pot` is chips that are in no stack. The
/// warnings include those about the ladder.
Spot load_spot(const SpotOptions& options, SpotUse use, Warnings& warnings, double pot = 0);

/// Reads lines of JSON as spots, and completes each from the options, whose `file` it ignores.
class SpotLineReader {
 public:
  /// Reads the options' stacks and payouts, once.
  SpotLineReader(SpotOptions options, SpotUse use, Warnings& warnings, double pot = 0);

  /// As load_spot. Any number of threads may call it at once.
  [[nodiscard]] SpotLine read(std::string_view line, Warnings& warnings) const;

 private:
  SpotOptions options_;
  SpotUse use_;
  double pot_;
  std::optional<Spot> given_stacks_;
  std::optional<Spot> given_payouts_;
};

}  // namespace payjump::io
