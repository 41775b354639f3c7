#include "io/write/output.hpp"

#include <fmt/compile.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <cstdint>

#include "core/platform/process.hpp"

namespace payjump::io {

void Output::number(double value, std::string_view otherwise) {
  if (!std::isfinite(value)) return void(*this << otherwise);
  std::array<char, 32> text;
  // Seats and chips are whole, and far quicker to write as such. This also spares "-0".
  const bool whole = std::abs(value) < 1e15 && value == static_cast<std::int64_t>(value);
  const char* const end =
      whole ? fmt::format_to(text.data(), FMT_COMPILE("{}"), static_cast<std::int64_t>(value))
            : fmt::format_to(text.data(), FMT_COMPILE("{}"), value);
  *this << std::string_view(text.data(), end - text.data());
}

void Output::flush() {
  if (stream_ == nullptr) return;
  const bool written = core::write_all(stream_, buffer_);
  buffer_.clear();
  if (!written) throw core::WriteError(errno, name_);
}

bool Output::allows_colour() const {
  return stream_ != nullptr && core::variable("NO_COLOR").empty() && core::shows_colour(stream_);
}

void write_text_file(const std::string& path, std::string_view text) {
  const core::File file = core::open_file(path, "w");
  if (!file) throw core::WriteError(errno, path);
  (Output(file.get(), path) << text).flush();
}

}  // namespace payjump::io
