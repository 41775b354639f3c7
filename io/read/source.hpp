#pragma once

#include <cstddef>
#include <optional>
#include <payjump/read.hpp>
#include <span>
#include <string>
#include <string_view>

#include "io/read/read_limits.hpp"

namespace payjump::io {

/// A file or an option's value, as UTF-8 whose lines end in "\n".
struct Source {
  std::string name;  ///< For messages. A line of a batch has none.
  std::string text;

  // What is said of a line. Line 0 stands for the whole.

  [[nodiscard]] Diagnostic warning(std::string code, std::size_t line, std::string cause,
                                   Choices choices = {}) const;
  [[nodiscard]] Diagnostic note(std::string code, std::size_t line, std::string cause,
                                Choices choices = {}) const;

  /// Throws ReadError for text that is simply bad.
  [[noreturn]] void refuse(std::size_t line, std::string cause, Choices choices = {}) const;

  /// Throws ReadError for text that can be read in more than one way.
  [[noreturn]] void ask(std::string code, std::size_t line, std::string cause,
                        Choices choices) const;

  /// Throws a refusal again, as a ReadError about this text unless it is about another.
  [[noreturn]] void refuse(std::size_t line, const InvalidInput& refusal) const;
};

/// Decodes bytes, and refuses those that are empty or no text. Outside JSON, it also makes their
/// characters plain. A zip's files become a bundle, of at most `limit` bytes.
Source source_of(std::string name, std::string bytes,
                 const std::optional<std::string>& encoding = {},
                 std::size_t limit = kMaxFileBytes);

/// Reads a file, a folder, or standard input for "-", and any `more`, within the limits on size.
Source read_source(const std::string& path, const std::optional<std::string>& encoding = {},
                   std::span<const std::filesystem::path> more = {});

/// A file, or the text of that `setting`. Text that looks like a path is refused, with a hint.
Source read_input(const Input& input, std::string setting,
                  const std::optional<std::string>& encoding);

/// "chips.csv", "/etc/hosts", "C:\spots\final" or "-". It asks nothing of the file system.
bool looks_like_a_path(std::string_view text);

/// What messages call a path.
std::string name_of_path(const std::string& path);

/// Throws ReadError with the cause that `errno` holds.
[[noreturn]] void refuse_unreadable(const std::string& path);

/// Whether bytes start as a JSON object or list does, in any of the encodings.
bool starts_as_json(std::string_view bytes);

}  // namespace payjump::io
