#include "io/read/sheet/sheet.hpp"

#include <algorithm>
#include <utility>

#include "io/read/values/numeral.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {

std::size_t SheetRow::filled() const {
  return cells.size() - std::count(cells.begin(), cells.end(), "");
}

std::string_view SheetRow::first_filled() const {
  const auto found =
      std::find_if(cells.begin(), cells.end(), [](auto cell) { return !cell.empty(); });
  return found == cells.end() ? std::string_view() : *found;
}

bool SheetRow::has_numeral() const {
  return std::any_of(cells.begin(), cells.end(),
                     [](auto cell) { return numeral_in(cell).has_value(); });
}

std::string_view SheetRow::label() const {
  const std::string_view first = first_filled();
  return filled() == 2 && numeral_in(first) ? cells.back() : first;
}

std::string SheetRow::text() const {
  std::string joined;
  for (const std::string_view cell : cells) {
    if (!cell.empty()) joined.append(joined.empty() ? "" : " ").append(cell);
  }
  return joined;
}

void TextSheet::add_row(std::span<const std::string_view> cells, std::size_t line) {
  while (!cells.empty() && cells.back().empty()) cells = cells.first(cells.size() - 1);
  if (std::all_of(cells.begin(), cells.end(),
                  [](auto cell) { return cell.empty() || is_rule(cell); }))
    return;
  cells_.insert(cells_.end(), cells.begin(), cells.end());
  starts_.push_back(cells_.size());
  lines_.push_back(line);
}

std::string_view TextSheet::keep(std::string text) { return kept_.emplace_back(std::move(text)); }

void TextSheet::clear_rows() {
  cells_.clear();
  starts_.resize(1);
  lines_.clear();
}

bool is_rule(std::string_view text) {
  constexpr std::string_view kBoxDrawing = "\xE2\x94";
  constexpr std::string_view kDoubleBoxDrawing = "\xE2\x95";
  if (text.size() < 2 || is_letter(text.front()) || has_digit(text)) return false;
  return text.find_first_not_of("-=+|:_*~` ") == kNowhere || text.starts_with(kBoxDrawing) ||
         text.starts_with(kDoubleBoxDrawing);
}

}  // namespace payjump::io
