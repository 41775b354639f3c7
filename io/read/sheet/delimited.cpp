#include "io/read/sheet/delimited.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "io/read/read_limits.hpp"
#include "io/read/values/numeral.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

constexpr bool is_figure(char byte) { return is_digit(byte) || byte == ',' || byte == '.'; }

/// Whether a run of digits and marks is one number, with at most two digits after a decimal comma.
bool is_one_number(std::string_view run) {
  const auto numeral = numeral_in(run);
  return numeral && (numeral->fits('.') || run.size() - run.rfind(',') <= 3);
}

/// Walks over the cells of a text, row after row.
class CellCursor {
 public:
  struct Cell {
    std::string_view text;
    bool quoted = false;
    bool ends_row = false;
  };

  CellCursor(std::string_view text, Separator separator)
      : text_(text), separator_(separator), mark_("\t;|,,\t"[static_cast<int>(separator)]) {}

  [[nodiscard]] bool done() const { return at_ > text_.size(); }
  [[nodiscard]] char mark() const { return mark_; }

  Cell next() {
    skip_padding();
    if (starts_row_ && separator_ == Separator::bar && text_.substr(at_, 1) == "|") {
      ++at_;  // Markdown's left edge
      skip_padding();
    }
    Cell cell;
    if (const auto inside = take_quoted()) {
      cell = {trimmed(*inside), true};
    } else {
      const std::size_t start = at_;
      at_ = end_of_cell();
      cell.text = trimmed(text_.substr(start, at_ - start));
    }
    starts_row_ = cell.ends_row = at_ == text_.size() || text_[at_] == '\n';
    ++at_;
    return cell;
  }

 private:
  void skip_padding() {
    const bool tabs_pad = separator_ != Separator::tab;
    while (at_ < text_.size() && (text_[at_] == ' ' || (tabs_pad && text_[at_] == '\t'))) ++at_;
  }

  /// Nothing where the quotes are part of the cell, as in: "Ace" Smith.
  std::optional<std::string_view> take_quoted() {
    if (at_ == text_.size() || text_[at_] != '"') return std::nullopt;
    std::size_t close = text_.find('"', at_ + 1);
    while (close != kNowhere && text_.substr(close, 2) == "\"\"")
      close = text_.find('"', close + 2);
    if (close == kNowhere) return std::nullopt;
    const std::size_t end = std::min(text_.find_first_not_of(' ', close + 1), text_.size());
    if (end < text_.size() && text_[end] != mark_ && text_[end] != '\n') return std::nullopt;
    const std::string_view inside = text_.substr(at_ + 1, close - at_ - 1);
    at_ = end;
    return inside;
  }

  [[nodiscard]] std::size_t end_of_cell() const {
    std::size_t end = at_;
    while (end < text_.size() && text_[end] != mark_ && text_[end] != '\n') {
      if (separator_ == Separator::wide_gap && text_.substr(end, 2) == "  ") break;
      end += separator_ == Separator::free_comma ? std::max<std::size_t>(1, number_length(end)) : 1;
    }
    return end;
  }

  /// The length of the number that starts at `start`, if one does. "p1" and "Player 1" are names.
  [[nodiscard]] std::size_t number_length(std::size_t start) const {
    constexpr std::size_t kLongestRun = 40;
    const std::string_view before = text_.substr(at_, start - at_);
    const bool continues =
        !before.empty() && !before.ends_with("..") &&
        (is_letter(before.back()) || is_figure(before.back()) || before.back() == '_');
    if (!is_digit(text_[start]) || continues || is_word(before, "player ")) return 0;
    std::string_view run = text_.substr(start, kLongestRun);
    run = {run.begin(), std::find_if_not(run.begin(), run.end(), is_figure)};
    while (!is_digit(run.back())) run.remove_suffix(1);
    return is_one_number(run) ? run.size() : 0;
  }

  std::string_view text_;
  Separator separator_;
  char mark_;
  std::size_t at_ = 0;
  bool starts_row_ = true;
};

std::string with_single_quotes(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); at += cell[at] == '"' ? 2 : 1) text += cell[at];
  return text;
}

std::string_view without_emphasis(std::string_view cell) {
  const bool bold =
      cell.size() > 4 && cell.starts_with("**") && cell.ends_with("**") && cell[2] != '*';
  return bold ? cell.substr(2, cell.size() - 4) : cell;
}

}  // namespace

TextSheet split_delimited(const Source& source, Separator separator) {
  constexpr std::array kNames{"tabs",     "semicolons", "bars", "commas", "commas outside numbers",
                              "wide gaps"};
  check_row_count(source, 1);
  TextSheet sheet;
  sheet.expect_rows(std::ranges::count(source.text, '\n') + 1);
  sheet.layout = std::string(kNames[static_cast<int>(separator)]) + " between columns";
  sheet.delimited = separator != Separator::wide_gap;
  std::string_view text = source.text;
  std::size_t line = 1;
  if (begins_with(text, "sep=")) {
    take_until(text, '\n');
    ++line;
  }
  std::vector<std::string_view> cells;
  std::size_t row_line = line;
  for (CellCursor cursor(text, separator); !cursor.done();) {
    auto [cell, quoted, ends_row] = cursor.next();
    if (quoted) {
      const std::size_t line_end = cell.find('\n');
      if (line_end != kNowhere && has_digit(cell) &&
          cell.substr(0, line_end).find(cursor.mark()) != kNowhere) {
        source.refuse(line, "a quote opens here and does not close on this line");
      }
      line += std::count(cell.begin(), cell.end(), '\n');
      if (cell.find('"') != kNowhere) cell = sheet.keep(with_single_quotes(cell));
    }
    if (cells.size() < kMaxColumns) {
      cells.push_back(separator == Separator::bar ? without_emphasis(cell) : cell);
    } else if (!cell.empty()) {
      source.refuse(line, "it has more columns than the limit of " + std::to_string(kMaxColumns));
    }
    if (!ends_row) continue;
    sheet.add_row(cells, row_line);
    cells.clear();
    row_line = ++line;
  }
  return sheet;
}

std::vector<std::string_view> cells_of(std::string_view line, Separator separator) {
  std::vector<std::string_view> cells;
  for (CellCursor cursor(line, separator); !cursor.done() && cells.size() <= kMaxColumns;) {
    cells.push_back(cursor.next().text);
  }
  return cells;
}

}  // namespace payjump::io
