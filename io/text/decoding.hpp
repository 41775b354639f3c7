#pragma once

#include <optional>
#include <string>

namespace payjump::io {

/// Bytes as UTF-8 with "\n" for every line end. They are in the encoding that their byte order mark
/// shows, or else the named one, or else UTF-8. Throws InvalidInput for anything else.
std::string decoded(std::string bytes, const std::optional<std::string>& encoding);

/// Drops the invisible marks that come with text copied from a page, and makes spaces, full-width
/// digits and drawn bars plain. A space that binds digits into one number becomes U+00A0.
std::string in_plain_characters(std::string text);

}  // namespace payjump::io
