#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/read/values/numeral.hpp"

namespace payjump::io {

/// A word or a number of a line that has no separator to go by.
struct Token {
  std::string_view text;   ///< Without the punctuation around it.
  std::string_view whole;  ///< With its brackets.
  std::optional<Numeral> numeral;
  bool set_off = false;  ///< More than one space comes before it: a wider gap, or punctuation.

  [[nodiscard]] bool is_bracketed() const { return whole.size() != text.size(); }
};

/// Cuts "Alfa One - $5 120.50 (25%)" into two words and a number. With `spaces_group`, "5 120" is
/// one number. A line of more tokens than a table has columns gives none.
std::vector<Token> tokens_of(std::string_view line, bool spaces_group);

}  // namespace payjump::io
