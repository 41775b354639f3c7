#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/read/source.hpp"

namespace payjump::io {

/// Lines of a text, from 1, as `skip_lines` and `keep_lines` name them: "2,7-9".
class LineList {
 public:
  /// Throws InvalidInput, naming `setting`, for what is no such list.
  LineList(std::string setting, const std::optional<std::string>& typed);

  [[nodiscard]] bool has(std::size_t line) const;
  void add(std::size_t line);

  /// The setting, with these lines as its value.
  [[nodiscard]] Choice choice() const;

  /// Refuses a line that the text does not have, or that `other` names too.
  void check(const Source& source, const LineList& other) const;

  /// The text with these lines empty, so that the others keep their numbers.
  [[nodiscard]] Source blanked_in(const Source& source) const;

 private:
  using Range = std::pair<std::size_t, std::size_t>;  ///< Its first line and its last.

  void add(Range range);

  std::string setting_;
  std::vector<Range> ranges_;  ///< In order, and with a line between each two.
};

}  // namespace payjump::io
