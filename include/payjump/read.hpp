#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <payjump/error.hpp>
#include <payjump/spot.hpp>
#include <string>

namespace payjump {

/// Where a spot comes from, and what completes it: the command's options, under the same names.
/// Amounts are text as people type it, such as "52,000" or "1.2M".
struct ReadOptions {
  using Text = std::optional<std::string>;

  Text file = std::nullopt;     ///< The path of a whole spot, or "-" for standard input.
  Text stacks = std::nullopt;   ///< A path, "-", a list, or a pasted table itself.
  Text payouts = std::nullopt;  ///< Likewise.

  // The whole field, with the listed stacks and the pot in it.
  std::optional<std::uint64_t> players_left = std::nullopt;
  Text average_stack = std::nullopt;
  Text total_chips = std::nullopt;
  std::optional<double> spread = std::nullopt;
  double pot = 0;  ///< Chips that are in no stack.

  Text bounties = std::nullopt;  ///< A list, or one amount for everyone, the others included.
  Text others_bounty = std::nullopt;
  std::optional<double> progressive = std::nullopt;
  bool no_bounties = false;

  // What settles a file that could be read in more than one way.
  std::optional<char> decimal = std::nullopt;  ///< '.' or ','.
  Text prize_pool = std::nullopt;              ///< What percentages are of.
  Text chips_column = std::nullopt;            ///< A heading, or a number from 1.
  Text names_column = std::nullopt;
  Text prizes_column = std::nullopt;
  Text hand = std::nullopt;       ///< A hand's id, or its position from 1.
  Text structure = std::nullopt;  ///< An HRC structure's name, or its position from 1.
  Text encoding = std::nullopt;   ///< Of every file with no byte order mark, by iconv's names.

  Text blinds = std::nullopt;  ///< "200/400", or with the ante "200/400/50".
  Text ante = std::nullopt;
  Text big_blind_ante = std::nullopt;
  Text button = std::nullopt;  ///< A position among the stacks from 1, or a name.

  Text skill = std::nullopt;  ///< A factor for each stack, or for some, as "Ana=1.2,3=0.9".

  // Lines of the stacks' text, from 1, as "6" or "2,7-9".
  Text skip_lines = std::nullopt;  ///< They hold no player.
  Text keep_lines = std::nullopt;  ///< Each holds one, whatever it looks like.

  bool operator==(const ReadOptions&) const = default;
};

/// A refusal to read.
class PAYJUMP_API ReadError : public InvalidInput {
 public:
  using Fault = Diagnostic;
  using InvalidInput::InvalidInput;
};

/// Reads whatever `payjump spot` does. The result may lack a part. Throws ReadError.
[[nodiscard]] PAYJUMP_API Spot read_spot(const ReadOptions& options, DiagnosticSink sink);

}  // namespace payjump
