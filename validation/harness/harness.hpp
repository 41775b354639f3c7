#pragma once

#include <cstddef>
#include <optional>
#include <payjump/diagnostic.hpp>
#include <payjump/validate.hpp>
#include <span>
#include <string>
#include <vector>

#include "io/write/output.hpp"
#include "validation/harness/finding.hpp"
#include "validation/harness/sampled_reference.hpp"

namespace payjump::validation {

struct NamedSpot {
  std::string group;
  std::string name;
  Field field;
  Payouts payouts;
  std::optional<std::vector<double>> yours = std::nullopt;  ///< The equities of a model to score.
};

/// Reads a JSON spot from each line of a path or "-", or one spot that is spread over the lines.
/// Throws InvalidInput, naming the line, for any that is bad. With `with_yours`, each has
/// "equities".
std::vector<NamedSpot> read_spot_file(const std::string& path, DiagnosticSink sink,
                                      bool with_yours = false);

/// Writes such lines, with the precise reference's equities.
void write_spots(io::Output& out, std::span<const NamedSpot> spots);

/// The spots of the published tables; of the suite, less those that only a closed form reaches; and
/// of either, as the options choose. The last throws InvalidInput if there are none.
std::vector<NamedSpot> published_spots(std::size_t most_players);
std::vector<NamedSpot> suite_spots(std::size_t most_players);
std::vector<NamedSpot> built_in_spots(const ValidateOptions& options);

/// The rows of the published tables, in their order. Without a plan the reference is precise.
/// Their noise takes as long again, so it is left out unless asked for.
std::vector<Finding> published_findings(std::size_t most_players,
                                        const std::optional<SamplingPlan>& plan = std::nullopt,
                                        bool with_their_noise = false);

/// What the published tables leave out: real ladders, satellites, extreme stacks and large fields.
std::vector<Finding> suite_findings(std::size_t most_players);

/// Holds every method that can take the spot to the precise reference.
Finding examine_spot(const NamedSpot& spot);

/// The same for each. One with a model's equities that is of the published tables becomes their
/// row.
std::vector<Finding> examine_spots(std::span<const NamedSpot> spots);
std::vector<Finding> examine_model(const EquityModel& yours, const ValidateOptions& options);

/// Makes the finding a row of the published tables, if the spot is one of theirs.
void match_with_published(const NamedSpot& spot, Finding& finding);

/// The published rows first, by the share that is paid.
std::vector<Finding> in_order_of_tables(std::vector<Finding> findings);

}  // namespace payjump::validation
