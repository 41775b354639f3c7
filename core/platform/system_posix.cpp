#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <memory>
#include <payjump/error.hpp>

#include "core/platform/process.hpp"
#include "core/platform/system.hpp"

namespace payjump::core {

std::vector<std::string> program_arguments(int count, char** words) {
  return {words + std::min(count, 1), words + count};
}

void prepare_standard_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO}) {
    const int flags = ::fcntl(stream, F_GETFL);
    if (flags != -1 && (flags & O_NONBLOCK) != 0) ::fcntl(stream, F_SETFL, flags & ~O_NONBLOCK);
  }
}

std::FILE* open_stream(const std::filesystem::path& path, const std::string& mode) {
  return std::fopen(path.c_str(), (mode + 'e').c_str());
}

std::ptrdiff_t read_some(std::FILE* stream, std::span<char> room) {
  for (;;) {
    const ssize_t size = ::read(::fileno(stream), room.data(), room.size());
    if (size >= 0 || errno != EINTR) return size;
  }
}

bool write_all(std::FILE* stream, std::string_view bytes) {
  constexpr std::size_t kMostAtOnce = 1 << 30;  // macOS refuses 2 GiB
  while (!bytes.empty()) {
    const ssize_t size =
        ::write(::fileno(stream), bytes.data(), std::min(bytes.size(), kMostAtOnce));
    if (size < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(size, 0));
  }
  return true;
}

bool sync_to_disk(std::FILE* file) { return ::fsync(::fileno(file)) == 0; }

LockState try_to_lock(std::FILE* file) {
  if (::flock(::fileno(file), LOCK_EX | LOCK_NB) == 0) return LockState::held;
  return errno == EWOULDBLOCK ? LockState::taken_by_another : LockState::unsupported;
}

bool is_at(std::FILE* file, const std::filesystem::path& path) {
  struct stat opened {};
  struct stat named {};
  return ::fstat(::fileno(file), &opened) == 0 && ::stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

void remove_and_close(std::FILE* file, const std::filesystem::path& path) {
  std::remove(path.c_str());
  std::fclose(file);
}

bool shows_colour(std::FILE* stream) {
  return ::isatty(::fileno(stream)) != 0 && !variable("TERM").empty() && variable("TERM") != "dumb";
}

std::size_t terminal_columns(std::FILE* stream) {
  winsize size{};
  if (::ioctl(::fileno(stream), TIOCGWINSZ, &size) != 0) return 0;
  if (const pid_t front = ::tcgetpgrp(::fileno(stream)); front > 0 && front != ::getpgrp())
    return 0;
  return size.ws_col > 0 ? size.ws_col : 80;
}

double usable_memory() {
  const double physical = static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
  double usable = physical > 0 ? physical * 0.75 : HUGE_VAL;
  if (rlimit limit{}; ::getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    usable = std::min(usable, static_cast<double>(limit.rlim_cur) * 0.9);
  return usable;
}

void prefer_huge_pages([[maybe_unused]] double* values,
                       [[maybe_unused]] std::size_t count) noexcept {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  void* first = values;
  std::size_t bytes = count * sizeof(double);
  if (std::align(kHugePage, kHugePage, first, bytes) == nullptr) return;
  ::madvise(first, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);  // only a hint, so it may fail
#endif
}

void* module_symbol(const std::string& module, const char* symbol) {
  std::error_code no_such_link;
  const auto folder = std::filesystem::read_symlink("/proc/self/exe", no_such_link).parent_path();
  if (no_such_link) return nullptr;
  for (const auto& path : {folder / "../lib" / module, folder / module}) {
    if (!std::filesystem::exists(path)) continue;
    // Global, because Open MPI's own plug-ins look for its symbols there.
    void* const loaded = ::dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
    if (void* const found = loaded != nullptr ? ::dlsym(loaded, symbol) : nullptr) return found;
    throw InvalidInput("cannot load " + module + ": " + ::dlerror());
  }
  return nullptr;
}

}  // namespace payjump::core
