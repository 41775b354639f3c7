#include "io/read/line_stream.hpp"

#include <utility>

#include "io/read/source.hpp"

namespace payjump::io {

LineStream::LineStream(const std::string& path, std::size_t longest_line)
    : path_(path), file_(core::open_input(path)), longest_line_(longest_line) {
  if (!file_) refuse_unreadable(path);
}

std::vector<LineStream::Line> LineStream::next() {
  std::vector<Line> lines;
  while (lines.empty() && !ended_) {
    buffer_.erase(0, std::exchange(taken_, 0));
    if (buffer_.size() > longest_line_) {
      buffer_.clear();
      overlong_ = true;
    }
    const std::size_t searched = buffer_.size();
    read_more();
    for (std::size_t end = buffer_.find('\n', searched); end != std::string::npos;
         end = buffer_.find('\n', end + 1)) {
      take_line(end, lines);
    }
    if (ended_) take_line(buffer_.size(), lines);
  }
  return lines;
}

void LineStream::read_more() {
  const std::ptrdiff_t size = core::read_some(file_.get(), block_);
  if (size < 0) refuse_unreadable(path_);
  ended_ = size == 0;
  buffer_.append(block_.data(), size);
}

void LineStream::take_line(std::size_t end, std::vector<Line>& lines) {
  constexpr std::string_view kMark = "\uFEFF";
  std::string_view text = std::string_view(buffer_).substr(taken_, end - taken_);
  taken_ = end + 1;
  if (++lines_ == 1 && text.starts_with(kMark)) text.remove_prefix(kMark.size());
  if (std::exchange(overlong_, false) || text.size() > longest_line_) {
    lines.push_back({lines_, {}});
  } else if (text.find_first_not_of(" \t\r") != std::string_view::npos) {
    lines.push_back({lines_, text});
  }
}

}  // namespace payjump::io
