#pragma once

#include <optional>
#include <string>

namespace payjump::io {

/// The named encoding, or else UTF-8, UTF-16, UTF-32 or Windows-1252, as UTF-8 with no byte-order
/// mark and with "\n" for every line end. Throws InvalidInput for a workbook or anything else that
/// is not text.
std::string decoded(std::string bytes, const std::optional<std::string>& encoding);

/// Drops the invisible marks that come with text copied from a page, and makes spaces, full-width
/// digits and drawn bars plain. A space that binds digits into one number becomes U+00A0.
std::string in_plain_characters(std::string text);

}  // namespace payjump::io
