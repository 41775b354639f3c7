#pragma once

#include <cstddef>
#include <payjump/read.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/read/sheet/sheet.hpp"

namespace payjump::io {

using Texts = std::vector<std::string_view>;

/// What stands before a line's words.
enum class Lead {
  none,
  number,
  place,
  single_place,  ///< A dash after it leads to its prize: "1 - 2 500".
};

/// What a space does between digits.
enum class Spaces { part, group, group_but_for_last };

/// One way to cut lines into columns where no separator shows them:
///
///     [lead] [words] [numbers...] [last words]
class LooseLayout {
 public:
  /// Takes the columns that most of `entries` have.
  LooseLayout(const Texts& entries, Content content, Lead lead, Spaces spaces);

  /// One cell for each column, or none unless every token of the line has a place in them.
  [[nodiscard]] Texts cells(std::string_view line) const;

  /// The headings, each above its column, or none if they do not match the columns.
  [[nodiscard]] Texts header_cells(std::span<const std::string_view> headings) const;

  [[nodiscard]] bool has_words() const { return has_words_; }
  [[nodiscard]] std::size_t width() const;
  [[nodiscard]] std::string described() const;

 private:
  struct Parts;

  [[nodiscard]] Parts parts_of(std::string_view line) const;
  [[nodiscard]] bool hides_an_amount(const Parts& parts, std::size_t words) const;

  Content content_;
  Lead lead_;
  Spaces spaces_;
  bool has_words_ = false;
  std::size_t numbers_ = 0;
  bool has_last_words_ = false;
};

/// Removes and returns the place that a line starts with, if any.
std::string_view take_place(std::string_view& line, Lead lead);

/// Cuts a text that has no separator, once for each layout that accounts for the most of its lines.
/// A caption, or a line that does not have the columns, stays whole in one cell.
std::vector<TextSheet> split_loose(const Source& source, Content content,
                                   const ReadOptions& options);

}  // namespace payjump::io
