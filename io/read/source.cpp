#include "io/read/source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <payjump/error.hpp>
#include <system_error>
#include <utility>

#include "io/read/read_limits.hpp"
#include "io/text/decoding.hpp"
#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

/// A file open for reading, or standard input.
class InputFile {
 public:
  explicit InputFile(const std::string& path)
      : name_(path == "-" ? "standard input" : path),
        descriptor_(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY)) {
    if (descriptor_ < 0) fail();
  }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() { ::close(descriptor_); }

  [[nodiscard]] const std::string& name() const { return name_; }

  /// 0 for a pipe.
  [[nodiscard]] std::size_t size() const {
    struct stat status {};
    return ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  }

  /// Empty at the end.
  std::string_view next_block() {
    while (true) {
      const ssize_t count = ::read(descriptor_, block_.data(), block_.size());
      if (count >= 0) return {block_.data(), static_cast<std::size_t>(count)};
      if (errno == EAGAIN) {
        pollfd readable{descriptor_, POLLIN, 0};
        ::poll(&readable, 1, -1);
      } else if (errno != EINTR) {
        fail();
      }
    }
  }

 private:
  [[noreturn]] void fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw InvalidInput("cannot read " + name_ + ": " + cause);
  }

  std::string name_;
  int descriptor_;
  std::array<char, 1 << 16> block_{};
};

std::string bytes_within_limits(InputFile& file) {
  const auto refuse_over = [&](std::size_t size, std::size_t limit, const std::string& what) {
    if (size <= limit) return;
    throw InvalidInput(file.name() + ": " + what + " is over the limit of " +
                       std::to_string(limit >> 20) + " MiB");
  };
  refuse_over(file.size(), kMaxFileBytes, "its size");
  std::string bytes;
  bytes.reserve(file.size());
  std::size_t line = 0;
  for (std::string_view block; !(block = file.next_block()).empty();) {
    refuse_over(bytes.size() + block.size(), kMaxFileBytes, "its size");
    bytes += block;
    line += std::min(block.find_first_of("\r\n"), block.size());
    if (!starts_as_json(bytes)) refuse_over(line, kMaxLineBytes, "a line's length");
    if (const auto end = block.find_last_of("\r\n"); end != kNowhere) line = block.size() - end - 1;
  }
  return bytes;
}

/// Text copied from a chat comes between lines of "```".
void blank_out_fences(std::string& text) {
  constexpr std::size_t kLongestFence = 16;
  if (!trimmed(text).starts_with("```")) return;
  for (Lines line(text); line.next();) {
    const std::string_view fence = line.text();
    if (fence.starts_with("```") && fence.size() <= kLongestFence && !has_digit(fence)) {
      std::fill_n(text.begin() + (fence.data() - text.data()), fence.size(), ' ');
    }
  }
}

}  // namespace

std::string Source::about(std::size_t line, std::string_view message) const {
  if (name.empty()) return std::string(message);
  return name + (line == 0 ? "" : ", line " + std::to_string(line)) + ": " + std::string(message);
}

void Source::refuse(std::size_t line, std::string_view cause) const {
  throw InvalidInput(about(line, cause));
}

bool starts_as_json(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::size_t kLookahead = 4096;
  bytes = bytes.substr(0, kLookahead);
  const auto take_visible = [&] {
    const std::size_t at = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    if (at == kNowhere) return '\0';
    const char byte = bytes[at];
    bytes.remove_prefix(at + 1);
    return byte;
  };
  const char first = take_visible();
  if (first != '[') return first == '{';
  // A line of chat may start with a bracket too: "[TAG] name 5000", "[12:30] name 5000".
  char next = take_visible();
  while (is_digit(next)) next = take_visible();
  return next != ':' && next != '/' && is_ascii(next) && (!is_letter(next) || lowered(next) == 'e');
}

Source source_of(std::string name, std::string bytes) {
  Source source{std::move(name), {}};
  try {
    source.text = decoded(std::move(bytes));
  } catch (const InvalidInput& error) {
    source.refuse(0, error.what());
  }
  blank_out_fences(source.text);
  if (!starts_as_json(source.text)) source.text = in_plain_characters(std::move(source.text));
  if (trimmed(source.text).empty()) source.refuse(0, "it is empty");
  return source;
}

Source read_source(const std::string& path) {
  InputFile file(path);
  return source_of(file.name(), bytes_within_limits(file));
}

}  // namespace payjump::io
