#include "io/read/values/line_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <payjump/error.hpp>

#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// 0 for what is no line's number.
std::size_t line_number_in(std::string_view text) {
  constexpr std::size_t kMostDigits = 9;
  return is_digits(text) && text.size() <= kMostDigits ? std::stoul(std::string(text)) : 0;
}

}  // namespace

LineList::LineList(std::string setting, const std::optional<std::string>& typed)
    : setting_(std::move(setting)) {
  std::string_view rest = typed ? trimmed(*typed) : "";
  if (skip_prefix(rest, {"["})) skip_suffix(rest, {"]"});  // a library's list comes as JSON
  while (!rest.empty()) {
    const std::string_view piece = trimmed(take_until(rest, ','));
    const std::size_t dash = piece.find('-');
    const Range range{line_number_in(trimmed(piece.substr(0, dash))),
                      line_number_in(trimmed(piece.substr(dash + 1)))};
    if (range.first == 0 || range.second < range.first) {
      throw InvalidInput(fmt::format("`{}` has {}, but it must list lines from 1, as 6 or 2,7-9",
                                     setting_, cited(piece)),
                         {{setting_}});
    }
    add(range);
  }
}

bool LineList::has(std::size_t line) const {
  const auto range = std::ranges::lower_bound(ranges_, line, {}, &Range::second);
  return range != ranges_.end() && range->first <= line;
}

void LineList::add(std::size_t line) { add({line, line}); }

void LineList::add(Range range) {
  const auto first = std::ranges::lower_bound(ranges_, range.first - 1, {}, &Range::second);
  const auto end = std::ranges::upper_bound(ranges_, range.second + 1, {}, &Range::first);
  for (auto joined = first; joined != end; ++joined)
    range = {std::min(range.first, joined->first), std::max(range.second, joined->second)};
  ranges_.insert(ranges_.erase(first, end), range);
}

Choice LineList::choice() const {
  std::string list;
  for (const auto& [first, last] : ranges_) {
    list += fmt::format("{}{}", list.empty() ? "" : ",", first);
    if (last > first) list += fmt::format("-{}", last);
  }
  return {setting_, list};
}

void LineList::check(const Source& source, const LineList& other) const {
  if (ranges_.empty()) return;
  const std::size_t lines =
      std::ranges::count(source.text, '\n') + (source.text.ends_with('\n') ? 0 : 1);
  if (ranges_.back().second > lines) {
    source.refuse(
        0,
        fmt::format("`{}` has line {}, but the last is {}", setting_, ranges_.back().second, lines),
        {{setting_}});
  }
  for (const Range& range : ranges_) {
    if (other.has(range.first)) {
      source.refuse(range.first,
                    fmt::format("it is in both `{}` and `{}`", setting_, other.setting_),
                    {{setting_}, {other.setting_}});
    }
  }
}

Source LineList::blanked_in(const Source& source) const {
  Source blanked{source.name, {}};
  std::size_t line = 1;
  for (std::string_view rest = source.text; !rest.empty(); ++line) {
    const std::string_view text = take_until(rest, '\n');
    blanked.text.append(has(line) ? "" : text).append("\n");
  }
  return blanked;
}

}  // namespace payjump::io
