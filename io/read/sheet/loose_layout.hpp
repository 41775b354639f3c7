#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <payjump/read.hpp>
#include "io/read/sheet/sheet.hpp"

namespace payjump::io {

/// The columns that most lines of a list share, where no separator shows them:
///
///     [a place or a number] [words] [numbers...] [more words]
class LooseLayout {
 public:
  /// Learns from lines that may be entries. `header` is the line of headings, or empty.
  LooseLayout(std::span<const std::string_view> entries, std::string_view header, Content content,
              const ReadOptions& options);

  /// One cell for each column, or none if the line does not have them.
  [[nodiscard]] std::vector<std::string_view> cells(std::string_view line) const;

  /// The headings, each above its column, or none if they do not match the columns.
  [[nodiscard]] std::vector<std::string_view> header_cells() const;

 private:
  struct Parts;

  [[nodiscard]] std::string_view take_lead(std::string_view& line) const;
  [[nodiscard]] Parts parts_of(std::string_view line) const;
  [[nodiscard]] static bool splits_a_number(const Parts& parts, std::size_t words);
  [[nodiscard]] bool hides_an_amount(const Parts& parts, std::size_t words) const;

  void learn_places(std::span<const std::string_view> entries);
  void learn_grouping(std::span<const std::string_view> entries, const ReadOptions& options);
  void learn_big_blinds(std::span<const std::string_view> entries);
  void learn_columns(std::span<const std::string_view> entries);

  Content content_;
  std::vector<std::string_view> headings_;

  bool has_places_ = false;
  bool dash_follows_place_ = false;  ///< As in "1 - 500".
  bool spaces_group_ = false;
  bool ends_in_big_blinds_ = false;  ///< Which must not join the groups of digits before them.
  bool has_leading_number_ = false;
  bool has_words_ = false;
  std::size_t numbers_ = 0;
  bool has_last_words_ = false;
};

/// The headings that a line such as "Rank Player Chip Count" is made of, or none.
std::vector<std::string_view> headings_in(std::string_view line);

}  // namespace payjump::io
