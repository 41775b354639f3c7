#include "io/read/source.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <payjump/read.hpp>
#include <system_error>
#include <utility>

#include "core/platform/files.hpp"
#include "io/read/bundle.hpp"
#include "io/text/decoding.hpp"
#include "io/text/scanning.hpp"
#include "io/text/zip.hpp"

namespace payjump::io {
namespace {

[[noreturn]] void refuse_size(std::string name, const std::string& what, std::size_t limit) {
  Source{std::move(name), {}}.refuse(
      0, what + " is over the limit of " + std::to_string(limit >> 20) + " MiB");
}

std::string bytes_within_limits(const std::string& path) {
  const core::File file = core::open_input(path);
  if (!file) refuse_unreadable(path);
  const auto refuse_over = [&](std::size_t size, std::size_t limit, const std::string& what) {
    if (size > limit) refuse_size(name_of_path(path), what, limit);
  };

  std::string bytes;
  std::error_code is_a_pipe;
  if (const auto size = std::filesystem::file_size(core::path_of(path), is_a_pipe);
      path != "-" && !is_a_pipe) {
    refuse_over(size, kMaxFileBytes, "its size");
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> buffer;
  std::size_t line = 0;
  while (const std::ptrdiff_t size = core::read_some(file.get(), buffer)) {
    if (size < 0) refuse_unreadable(path);
    const std::string_view block(buffer.data(), size);
    refuse_over(bytes.size() + block.size(), kMaxFileBytes, "its size");
    bytes += block;
    if (starts_as_json(bytes) || is_zip(bytes)) continue;
    line += std::min(block.find_first_of("\r\n"), block.size());
    refuse_over(line, kMaxLineBytes, "a line's length");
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

/// It may be empty.
Source text_of(std::string name, std::string bytes, const std::optional<std::string>& encoding) {
  Source source{std::move(name), {}};
  try {
    source.text = decoded(std::move(bytes), encoding);
  } catch (const InvalidInput& error) {
    source.refuse(error.fault().line, error);
  }
  blank_out_fences(source.text);
  if (!starts_as_json(source.text)) source.text = in_plain_characters(std::move(source.text));
  return source;
}

/// Collects files, and those in zips and folders, under one limit on their size.
class Gatherer {
 public:
  Gatherer(std::string name, const std::optional<std::string>& encoding, std::size_t limit)
      : name_(std::move(name)), encoding_(encoding), limit_(limit), room_(limit) {}

  void add_path(const std::string& path) {
    namespace fs = std::filesystem;
    const fs::path folder = core::path_of(path);
    std::error_code fault;
    if (path == "-" || !fs::is_directory(folder, fault)) return add_file(path);
    std::vector<fs::path> paths;
    std::uintmax_t size = 0;
    for (fs::recursive_directory_iterator entry(folder, fault), end; !fault && entry != end;
         entry.increment(fault)) {
      if (!is_worth_reading(
              core::text_of(entry->path().lexically_relative(folder).generic_u8string())) ||
          !entry->is_regular_file())
        continue;
      paths.push_back(entry->path());
      size += entry->file_size();
      if (size > room_) refuse_all();
    }
    if (fault) Source{path, {}}.refuse(0, "it cannot be read: " + fault.message());
    std::ranges::sort(paths);
    for (const fs::path& file : paths) add_file(core::text_of(file));
  }

  void add(std::string name, std::string bytes) {
    if (!is_zip(bytes)) return add_text(std::move(name), std::move(bytes));
    std::optional<std::vector<ZipEntry>> entries;
    try {
      entries = unzipped(bytes, is_worth_reading, room_);
    } catch (const InvalidInput& fault) {
      Source{name, {}}.refuse(0, fault);
    }
    if (!entries) refuse_all();
    for (ZipEntry& entry : *entries) add_text(name + '/' + entry.name, std::move(entry.bytes));
  }

  Source whole() && {
    Source source = bundled(std::move(name_), std::move(files_));
    if (trimmed(source.text).empty()) source.refuse(0, "it is empty");
    return source;
  }

 private:
  void add_file(const std::string& path) { add(name_of_path(path), bytes_within_limits(path)); }

  void add_text(std::string name, std::string bytes) {
    if (bytes.size() > room_) refuse_all();
    room_ -= bytes.size();
    files_.push_back(text_of(std::move(name), std::move(bytes), encoding_));
  }

  [[noreturn]] void refuse_all() const { refuse_size(name_, "all that it holds", limit_); }

  std::string name_;
  const std::optional<std::string>& encoding_;
  std::size_t limit_;
  std::size_t room_;
  std::vector<Source> files_;
};

}  // namespace

Diagnostic Source::warning(std::string code, std::size_t line, std::string cause,
                           Choices choices) const {
  return Diagnostic::warning(std::move(code), std::move(cause), std::move(choices)).at(name, line);
}

Diagnostic Source::note(std::string code, std::size_t line, std::string cause,
                        Choices choices) const {
  return Diagnostic::note(std::move(code), std::move(cause), std::move(choices)).at(name, line);
}

void Source::refuse(std::size_t line, std::string cause, Choices choices) const {
  ask("", line, std::move(cause), std::move(choices));
}

void Source::ask(std::string code, std::size_t line, std::string cause, Choices choices) const {
  throw ReadError(
      Diagnostic::refusal(std::move(code), std::move(cause), std::move(choices)).at(name, line));
}

void Source::refuse(std::size_t line, const InvalidInput& refusal) const {
  Diagnostic fault = refusal.fault();
  throw ReadError(fault.source.empty() ? std::move(fault).at(name, line) : std::move(fault));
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
  if (next == ']' && is_letter(take_visible()))
    return false;  // "[1] name 5000", or a table of TOML
  return next != ':' && next != '/' && is_ascii(next) && (!is_letter(next) || lowered(next) == 'e');
}

Source source_of(std::string name, std::string bytes, const std::optional<std::string>& encoding,
                 std::size_t limit) {
  Gatherer files(name, encoding, limit);
  files.add(std::move(name), std::move(bytes));
  return std::move(files).whole();
}

Source read_source(const std::string& path, const std::optional<std::string>& encoding,
                   std::span<const std::filesystem::path> more) {
  Gatherer files(name_of_path(path) + (more.empty() ? "" : " and the other files"), encoding,
                 kMaxFileBytes);
  files.add_path(path);
  for (const std::filesystem::path& other : more) files.add_path(core::text_of(other));
  return std::move(files).whole();
}

Source read_input(const Input& input, std::string setting,
                  const std::optional<std::string>& encoding) {
  if (input.is_file) return read_source(input.value, encoding);
  if (!looks_like_a_path(input.value)) return source_of(std::move(setting), input.value);
  Source{std::move(setting), {}}.ask(
      "path_as_text", 0,
      cited(input.value) + " looks like a path, but a string is read as text; give a file as a " +
          R"(pathlib.Path, a std::filesystem::path, or {"file": ...})",
      {});
}

bool looks_like_a_path(std::string_view text) {
  constexpr std::size_t kLongestExtension = 5;
  if (text.find('\n') != kNowhere || starts_as_json(text)) return false;
  std::string_view rest = text;
  if (text == "-" || skip_prefix(rest, {"/", "./", "../", "~/", ".\\", "..\\", "\\\\"}) ||
      text.find(":\\") == 1)
    return true;
  // "Ana 5.2k" and "J.Doe 500" have none.
  const std::string_view extension = text.substr(std::min(text.rfind('.'), text.size()));
  return extension.size() > 2 && extension.size() <= 1 + kLongestExtension &&
         is_letter(extension[1]) && std::ranges::all_of(extension.substr(1), is_alphanumeric);
}

std::string name_of_path(const std::string& path) { return path == "-" ? "standard input" : path; }

void refuse_unreadable(const std::string& path) {
  Source{name_of_path(path), {}}.refuse(
      0, "it cannot be read: " + std::generic_category().message(errno));
}

}  // namespace payjump::io
