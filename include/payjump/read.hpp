#pragma once

#include <payjump/export.h>

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <payjump/error.hpp>
#include <payjump/spot.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace payjump {

/// A text, or the file that holds it. A string is always the text itself, so one from a stranger
/// opens no file.
struct Input {
  Input(const std::convertible_to<std::string_view> auto& text) : value(text) {}
  Input(const std::same_as<std::filesystem::path> auto& file) : is_file(true) {
    for (const char8_t byte : file.u8string()) value += static_cast<char>(byte);
  }

  std::string value;  ///< The text or the path, in UTF-8. The path "-" is standard input.
  bool is_file = false;

  bool operator==(const Input&) const = default;
};

/// Where a spot comes from, and what completes it: the command's options, under the same names.
/// Amounts are text as people type it, such as "52,000" or "1.2M".
struct ReadOptions {
  using Text = std::optional<std::string>;

  std::optional<std::filesystem::path> file = std::nullopt;  ///< A whole spot.
  std::optional<Input> stacks = std::nullopt;   ///< A list, a table, a history or a JSON spot.
  std::optional<Input> payouts = std::nullopt;  ///< Likewise.

  // The whole field, with the listed stacks and the pot in it.
  std::optional<std::uint64_t> players_left = std::nullopt;
  Text average_stack = std::nullopt;
  Text total_chips = std::nullopt;
  std::optional<double> spread = std::nullopt;
  double pot = 0;  ///< Chips that are in no stack. A call that is given a pot counts that instead.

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
  Text hand = std::nullopt;       ///< An id, a position from 1, or a run as "170-211".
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

  /// More hand histories, beside `file`. Each of them may be a folder or a zip.
  std::vector<std::filesystem::path> more_files = {};
  Text tournament = std::nullopt;  ///< Its id, where a history has several.
  Text hero = std::nullopt;        ///< A position among a hand's stacks from 1, or a name.

  // Together they give the chips in play.
  std::optional<std::uint64_t> entrants = std::nullopt;
  Text starting_stack = std::nullopt;

  /// The money that is left in a mystery bounty's envelopes. A knockout draws one once so many
  /// players are left, and pays nothing before.
  Text mystery_pool = std::nullopt;
  std::optional<std::uint64_t> mystery_from = std::nullopt;

  bool operator==(const ReadOptions&) const = default;
};

/// A refusal to read.
class PAYJUMP_API ReadError : public InvalidInput {
 public:
  using InvalidInput::InvalidInput;
};

/// Reads whatever `payjump spot` does. The result may lack a part. Throws ReadError.
[[nodiscard]] PAYJUMP_API Spot read_spot(const ReadOptions& options, DiagnosticSink sink);

}  // namespace payjump
