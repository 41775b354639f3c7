#include "core/platform/files.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>

namespace payjump::core {
namespace {

/// The file that a path leads to, through any links.
std::string target_of(const std::string& path) {
  std::error_code missing;
  const std::string target = std::filesystem::canonical(path, missing);
  return missing ? path : target;
}

bool write_and_sync(std::FILE* file, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    if (!part.empty() && std::fwrite(part.data(), part.size(), 1, file) != 1) return false;
  }
  return std::fflush(file) == 0 && ::fsync(::fileno(file)) == 0;
}

bool is_at(std::FILE* file, const std::string& path) {
  struct stat opened {};
  struct stat named {};
  return ::fstat(::fileno(file), &opened) == 0 && ::stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

}  // namespace

File open_file(const std::string& path, const std::string& mode) {
  return {std::fopen(path.c_str(), (mode + 'e').c_str()),
          [](std::FILE* file) { return std::fclose(file); }};
}

void replace_file(const std::string& path, std::initializer_list<std::string_view> parts) {
  const std::string target = target_of(path);
  const std::string draft = target + ".draft-" + std::to_string(std::random_device()());
  const File file = open_file(draft, "wbx");
  if (!file) throw WriteError(errno, path);
  if (struct stat old{}; ::stat(target.c_str(), &old) == 0) {
    ::fchmod(::fileno(file.get()), old.st_mode & 0777);
  }
  if (write_and_sync(file.get(), parts) && std::rename(draft.c_str(), target.c_str()) == 0) return;
  const int failure = errno;
  std::remove(draft.c_str());
  throw WriteError(failure, path);
}

FileLock::FileLock(const std::string& path) : path_(target_of(path) + ".lock") {
  // A holder removes the file as it leaves, and a lock on a removed file guards nothing.
  do {
    file_ = open_file(path_, "a");
    if (!file_) throw WriteError(errno, path_);
    if (::flock(::fileno(file_.get()), LOCK_EX | LOCK_NB) != 0) {
      state_ = errno == EWOULDBLOCK ? State::taken_by_another : State::unsupported;
    }
  } while (state_ == State::held && !is_at(file_.get(), path_));
}

FileLock::~FileLock() {
  // One with something in it is somebody's own file of that name.
  std::error_code unknown;
  if (state_ != State::taken_by_another && std::filesystem::is_empty(path_, unknown)) {
    std::remove(path_.c_str());
  }
}

}  // namespace payjump::core
