#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

#include "core/platform/files.hpp"

namespace payjump {

/// Nothing if there is no such file.
inline std::string bytes_in(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(core::path_of(path), std::ios::binary).rdbuf();
  return bytes.str();
}

/// A folder that lasts as long as this does. No legacy code page can spell its name.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ~ScratchFolder() { std::filesystem::remove_all(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  std::string operator/(const std::string& name) const { return core::text_of(path_ / name); }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() /
      core::path_of("payjump-éЖ扑-" + std::to_string(std::random_device()()));
};

/// A file that lasts as long as this does.
class ScratchFile {
 public:
  explicit ScratchFile(const std::string& text = "") {
    std::ofstream(core::path_of(path_), std::ios::binary) << text;
  }

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string text() const { return bytes_in(path_); }

 private:
  ScratchFolder folder_;
  std::string path_ = folder_ / "file";
};

}  // namespace payjump
