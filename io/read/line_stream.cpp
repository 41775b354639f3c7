#include "io/read/line_stream.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <payjump/error.hpp>
#include <system_error>
#include <utility>

namespace payjump::io {
namespace {

constexpr std::size_t kStreamBlock = 1 << 18;

[[noreturn]] void fail_to_stream(const std::string& name) {
  throw InvalidInput("cannot read " + name + ": " + std::generic_category().message(errno));
}

}  // namespace

LineStream::LineStream(const std::string& path, std::size_t longest_line)
    : name_(path == "-" ? "standard input" : path),
      longest_line_(longest_line),
      block_(kStreamBlock) {
  descriptor_ = path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) fail_to_stream(name_);
}

LineStream::~LineStream() { ::close(descriptor_); }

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
  ssize_t size = 0;
  while ((size = ::read(descriptor_, block_.data(), block_.size())) < 0) {
    if (errno != EAGAIN && errno != EINTR) fail_to_stream(name_);
    pollfd readable{descriptor_, POLLIN, 0};
    ::poll(&readable, 1, -1);
  }
  buffer_.append(block_.data(), size);
  ended_ = size == 0;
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
