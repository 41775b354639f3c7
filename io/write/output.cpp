#include "io/write/output.hpp"

#include <fcntl.h>
#include <fmt/compile.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace payjump::io {
namespace {

[[noreturn]] void fail_to_write(int code, const std::string& name) {
  throw WriteError(code, std::generic_category(), "cannot write to " + name);
}

/// Returns 0, or why it failed.
int write_whole(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN) {  // some parents hand over a pipe that does not block
      pollfd writable{descriptor, POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

bool is_set(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0';
}

}  // namespace

Output::Output(int descriptor, std::string name)
    : descriptor_(descriptor), name_(std::move(name)) {}

void Output::number(double value) {
  std::array<char, 32> text;
  // Seats and chips are whole, and far quicker to write as such. This also spares "-0".
  const bool whole = std::abs(value) < 1e15 && value == static_cast<std::int64_t>(value);
  const char* const end =
      whole ? fmt::format_to(text.data(), FMT_COMPILE("{}"), static_cast<std::int64_t>(value))
            : fmt::format_to(text.data(), FMT_COMPILE("{}"), value);
  *this << std::string_view(text.data(), end - text.data());
}

void Output::flush() {
  if (descriptor_ < 0) return;
  const int failure = write_whole(descriptor_, buffer_);
  buffer_.clear();
  if (failure != 0) fail_to_write(failure, name_);
}

bool Output::allows_colour() const {
  if (descriptor_ < 0 || ::isatty(descriptor_) == 0 || is_set("NO_COLOR")) return false;
  const char* terminal = std::getenv("TERM");
  return terminal != nullptr && std::string_view(terminal) != "dumb";
}

std::string Output::take() { return std::exchange(buffer_, {}); }

void write_text_file(const std::string& path, std::string_view text) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor < 0) fail_to_write(errno, path);
  int failure = write_whole(descriptor, text);
  if (::close(descriptor) != 0 && failure == 0) failure = errno;
  if (failure != 0) fail_to_write(failure, path);
}

}  // namespace payjump::io
