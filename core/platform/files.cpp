#include "core/platform/files.hpp"

#include <algorithm>
#include <cerrno>
#include <random>

namespace payjump::core {
namespace {

namespace fs = std::filesystem;

/// The file that a path leads to, through any links.
std::string target_of(const std::string& path) {
  std::error_code missing;
  const fs::path target = fs::canonical(path_of(path), missing);
  return missing ? path : text_of(target);
}

}  // namespace

fs::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string text_of(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

File open_file(const std::string& path, const std::string& mode) {
  return {open_stream(path_of(path), mode), [](std::FILE* file) { return std::fclose(file); }};
}

File open_input(const std::string& path) {
  return path == "-" ? File(stdin, [](std::FILE*) { return 0; }) : open_file(path, "r");
}

void replace_file(const std::string& path, std::initializer_list<std::string_view> parts) {
  const fs::path target = path_of(target_of(path));
  const fs::path draft = fs::path(target) += ".draft-" + std::to_string(std::random_device()());
  File file = open_file(text_of(draft), "wx");
  if (!file) throw WriteError(errno, path);
  std::error_code ignored;
  if (const fs::file_status old = fs::status(target, ignored); fs::exists(old))
    fs::permissions(draft, old.permissions() & fs::perms::all, ignored);

  const auto write = [&](std::string_view part) { return write_all(file.get(), part); };
  std::error_code failure;
  if (!std::ranges::all_of(parts, write) || !sync_to_disk(file.get()))
    failure.assign(errno, std::generic_category());
  file.reset();  // Windows renames no open file
  if (!failure) fs::rename(draft, target, failure);
  if (!failure) return;
  fs::remove(draft, ignored);
  throw WriteError(failure.default_error_condition().value(), path);
}

FileLock::FileLock(const std::string& path) : path_(target_of(path) + ".lock") {
  // A holder removes the file as it leaves, and a lock on a removed file guards nothing.
  do {
    file_ = open_file(path_, "a");
    if (!file_) throw WriteError(errno, path_);
    state_ = try_to_lock(file_.get());
  } while (state_ == LockState::held && !is_at(file_.get(), path_of(path_)));
}

FileLock::~FileLock() {
  // One with something in it is somebody's own file of that name.
  std::error_code unknown;
  if (state_ != LockState::taken_by_another && fs::is_empty(path_of(path_), unknown))
    remove_and_close(file_.release(), path_of(path_));
}

}  // namespace payjump::core
