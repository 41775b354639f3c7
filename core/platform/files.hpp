#pragma once

#include <cstdio>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "core/platform/system.hpp"

namespace payjump::core {

/// Something could not be written: a full disk, a closed pipe.
class WriteError : public std::system_error {
 public:
  WriteError(int code, const std::string& name)
      : system_error(code, std::generic_category(), "cannot write to " + name) {}
};

/// Paths are passed about as UTF-8. A path's own conversions would use Windows' legacy code page.
std::filesystem::path path_of(std::string_view text);
std::string text_of(const std::filesystem::path& path);

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Null on a failure, which sets errno.
File open_file(const std::string& path, const std::string& mode);

/// A file to read, or standard input for "-".
File open_input(const std::string& path);

/// Makes `parts` the whole of a file in one step, by writing a draft beside it, syncing that and
/// renaming it. A file that exists keeps its permissions, and a link to it stays a link. Throws
/// WriteError, and then leaves the old file as it was.
void replace_file(const std::string& path, std::initializer_list<std::string_view> parts);

/// The sole right to replace a file, until this or the process ends. The lock is on a file of its
/// own beside it, since replacing the file itself would shed a lock.
class FileLock {
 public:
  /// Does not wait. Throws WriteError if the lock's file cannot be made.
  explicit FileLock(const std::string& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  [[nodiscard]] LockState state() const { return state_; }

 private:
  std::string path_;
  File file_{nullptr, nullptr};
  LockState state_ = LockState::held;
};

}  // namespace payjump::core
