#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace payjump::io {

struct Converted {
  std::string text;  ///< As far as the first line that is not in the encoding.
  bool is_whole = true;
};

/// Bytes as UTF-8, by the system's converter. Nothing if that knows no such encoding. "UTF-16" and
/// "UTF-32" follow a byte order mark.
std::optional<Converted> converted(std::string_view bytes, const std::string& encoding);

}  // namespace payjump::io
