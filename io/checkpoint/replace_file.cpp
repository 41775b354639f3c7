#include "io/checkpoint/replace_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>

#include "io/write/output.hpp"

namespace payjump::io {
namespace {

bool write_and_sync(std::FILE* file, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    if (!part.empty() && std::fwrite(part.data(), part.size(), 1, file) != 1) return false;
  }
  return std::fflush(file) == 0 && ::fsync(::fileno(file)) == 0;
}

}  // namespace

void replace_file(const std::string& path, std::initializer_list<std::string_view> parts) {
  const auto fail = [&](int code) {
    throw WriteError(code, std::generic_category(), "cannot write to " + path);
  };
  std::error_code missing;
  std::string target = std::filesystem::canonical(path, missing);
  if (missing) target = path;

  const std::string draft = target + ".draft-" + std::to_string(std::random_device()());
  std::FILE* const file = std::fopen(draft.c_str(), "wbxe");
  if (file == nullptr) fail(errno);
  if (struct stat old{}; ::stat(target.c_str(), &old) == 0) {
    ::fchmod(::fileno(file), old.st_mode & ACCESSPERMS);
  }

  int failure = write_and_sync(file, parts) ? 0 : errno;
  if (std::fclose(file) != 0 && failure == 0) failure = errno;
  if (failure == 0 && std::rename(draft.c_str(), target.c_str()) != 0) failure = errno;
  if (failure != 0) {
    ::unlink(draft.c_str());
    fail(failure);
  }
}

}  // namespace payjump::io
