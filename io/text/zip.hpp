#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace payjump::io {

struct ZipEntry {
  std::string name;
  std::string bytes;
};

constexpr bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

/// The entries that are wanted, or nothing if they would be over `most_bytes` together, which it
/// tells before it expands any. Throws InvalidInput for a workbook, and for a zip that is damaged.
std::optional<std::vector<ZipEntry>> unzipped(
    std::string_view zip, const std::function<bool(std::string_view name)>& is_wanted,
    std::size_t most_bytes);

}  // namespace payjump::io
