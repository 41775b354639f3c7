#include <io.h>
#include <windows.h>

#include <algorithm>
#include <boost/nowide/args.hpp>
#include <boost/nowide/convert.hpp>
#include <cerrno>
#include <system_error>

#include "core/platform/system.hpp"

namespace payjump::core {
namespace {

// TBB's threads outlive the calls that start them, so a DLL with this in it is never unloaded.
[[maybe_unused]] const bool is_pinned = [] {
  HMODULE self = nullptr;
  return GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                            reinterpret_cast<LPCWSTR>(&usable_memory), &self) != 0;
}();

HANDLE handle_of(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// A console takes and gives UTF-16, whatever its code page.
bool is_console(std::FILE* stream) {
  DWORD mode = 0;
  return _isatty(_fileno(stream)) != 0 && GetConsoleMode(handle_of(stream), &mode) != 0;
}

void set_errno_from_last_error() {
  const DWORD code = GetLastError();
  const bool is_hung_up =
      code == ERROR_BROKEN_PIPE || code == ERROR_NO_DATA || code == ERROR_PIPE_NOT_CONNECTED;
  const auto known = std::system_category().default_error_condition(static_cast<int>(code));
  errno = is_hung_up ? EPIPE : known.category() == std::generic_category() ? known.value() : EIO;
}

/// Hands `units` to WriteFile or WriteConsoleW, which may take a part at a time.
template <class Unit>
bool write_with(auto write, HANDLE handle, std::basic_string_view<Unit> units) {
  for (DWORD written = 0; !units.empty(); units.remove_prefix(written)) {
    if (write(handle, units.data(), std::min<std::size_t>(units.size(), 1 << 24), &written,
              nullptr))
      continue;
    set_errno_from_last_error();
    return false;
  }
  return true;
}

std::ptrdiff_t read_typed_line(HANDLE console, std::span<char> room) {
  constexpr std::size_t kMostBytesAUnit = 3;
  std::wstring line(room.size() / kMostBytesAUnit, 0);
  DWORD size = 0;
  if (!ReadConsoleW(console, line.data(), line.size(), &size, nullptr)) {
    set_errno_from_last_error();
    return -1;
  }
  if (line.front() == L'\x1A') return 0;  // Ctrl-Z
  return boost::nowide::narrow(line.data(), size).copy(room.data(), room.size());
}

}  // namespace

std::vector<std::string> program_arguments(int count, char** words) {
  const boost::nowide::args in_utf8(count, words);
  return {words + std::min(count, 1), words + count};
}

void prepare_standard_streams() {}

std::FILE* open_stream(const std::filesystem::path& path, const std::string& mode) {
  return _wfopen(path.c_str(), boost::nowide::widen(mode + "bN").c_str());
}

std::ptrdiff_t read_some(std::FILE* stream, std::span<char> room) {
  if (is_console(stream)) return read_typed_line(handle_of(stream), room);
  HANDLE handle = handle_of(stream);
  for (DWORD size = 0; ReadFile(handle, room.data(), room.size(), &size, nullptr);) {
    // A pipe that is still open also hands on a write of no bytes.
    if (size > 0 || !PeekNamedPipe(handle, nullptr, 0, nullptr, nullptr, nullptr)) return size;
  }
  set_errno_from_last_error();
  return errno == EPIPE ? 0 : -1;
}

bool write_all(std::FILE* stream, std::string_view bytes) {
  if (!is_console(stream)) return write_with(WriteFile, handle_of(stream), bytes);
  return write_with<wchar_t>(WriteConsoleW, handle_of(stream),
                             boost::nowide::widen(bytes.data(), bytes.size()));
}

bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

LockState try_to_lock(std::FILE* file) {
  OVERLAPPED start{};
  constexpr DWORD kAloneAndAtOnce = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
  if (LockFileEx(handle_of(file), kAloneAndAtOnce, 0, 1, 0, &start)) return LockState::held;
  return GetLastError() == ERROR_LOCK_VIOLATION ? LockState::taken_by_another
                                                : LockState::unsupported;
}

// Windows neither removes nor renames a file that anyone has open as a stream.
bool is_at(std::FILE* /*file*/, const std::filesystem::path& /*path*/) { return true; }

void remove_and_close(std::FILE* file, const std::filesystem::path& path) {
  std::fclose(file);
  _wremove(path.c_str());
}

bool shows_colour(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) &&
         SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::size_t terminal_columns(std::FILE* stream) {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!GetConsoleScreenBufferInfo(handle_of(stream), &screen)) return 0;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

double usable_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return static_cast<double>(status.ullTotalPhys) * 0.75;
}

// Large pages need a privilege that few users have.
void prefer_huge_pages(double* /*values*/, std::size_t /*count*/) noexcept {}

void* module_symbol(const std::string& /*module*/, const char* /*symbol*/) { return nullptr; }

}  // namespace payjump::core
