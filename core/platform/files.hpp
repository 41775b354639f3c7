#pragma once

#include <cstdio>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace payjump::core {

/// Something could not be written: a full disk, a closed pipe.
class WriteError : public std::system_error {
 public:
  WriteError(int code, const std::string& name)
      : system_error(code, std::generic_category(), "cannot write to " + name) {}
};

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// As std::fopen, for a file that programs started later do not inherit.
File open_file(const std::string& path, const std::string& mode);

/// Makes `parts` the whole of a file in one step, by writing a draft beside it, syncing that and
/// renaming it. A file that exists keeps its permissions, and a link to it stays a link. Throws
/// WriteError, and then leaves the old file as it was.
void replace_file(const std::string& path, std::initializer_list<std::string_view> parts);

/// The sole right to replace a file, until this or the process ends. The lock is on a file of its
/// own beside it, since replacing the file itself would shed a lock.
class FileLock {
 public:
  enum class State { held, taken_by_another, unsupported };

  /// Does not wait. Throws WriteError if the lock's file cannot be made.
  explicit FileLock(const std::string& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  [[nodiscard]] State state() const { return state_; }

 private:
  std::string path_;
  File file_{nullptr, nullptr};
  State state_ = State::held;
};

}  // namespace payjump::core
