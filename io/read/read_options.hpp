#pragma once

#include <optional>
#include <string>

namespace payjump::io {

/// What settles a file that could be read in more than one way.
struct ReadOptions {
  std::optional<char> decimal;               ///< '.' or ','.
  std::optional<std::string> prize_pool;     ///< What percentages are of, as typed.
  std::optional<std::string> chips_column;   ///< A heading, or a number from 1.
  std::optional<std::string> names_column;   ///< Likewise.
  std::optional<std::string> prizes_column;  ///< Likewise.
  std::optional<std::string> hand;           ///< A hand's id, or its position from 1.
  std::optional<std::string> structure;      ///< An HRC structure's name, or its position from 1.
  bool no_bounties = false;
};

}  // namespace payjump::io
