#pragma once

#include <cstddef>
#include <optional>
#include <payjump/read.hpp>
#include <string>
#include <string_view>

namespace payjump::io {

/// A file or an option's value, as UTF-8 whose lines end in "\n".
struct Source {
  std::string name;  ///< For messages. A line of a batch has none.
  std::string text;

  /// "NAME, line 3: `message`". Line 0 stands for the whole.
  [[nodiscard]] std::string about(std::size_t line, std::string_view message) const;

  /// The refusal with that message, and its throwing.
  [[nodiscard]] ReadError fault(std::size_t line, std::string_view cause) const;
  [[noreturn]] void refuse(std::size_t line, std::string_view cause) const;
};

/// Decodes bytes, and refuses those that are empty or no text. Outside JSON, it also makes
/// their characters plain.
Source source_of(std::string name, std::string bytes,
                 const std::optional<std::string>& encoding = {});

/// Reads a path, or standard input for "-", within the limits on size.
Source read_source(const std::string& path, const std::optional<std::string>& encoding = {});

/// What messages call a path.
std::string name_of_path(const std::string& path);

/// Throws ReadError with the cause that `errno` holds.
[[noreturn]] void refuse_unreadable(const std::string& path);

/// Whether bytes start as a JSON object or list does, in any of the encodings.
bool starts_as_json(std::string_view bytes);

}  // namespace payjump::io
