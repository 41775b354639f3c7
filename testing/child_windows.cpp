#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <boost/nowide/convert.hpp>
#include <stdexcept>

#include "testing/child.hpp"

// NOLINTBEGIN(performance-no-int-to-ptr): the C library gives handles as integers

namespace payjump {
namespace {

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// A program splits its own command line, where backslashes are special only before a quote.
std::string in_quotes(const std::string& word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(backslashes + 1, '\\');
    text += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  return text.append(backslashes, '\\') + '"';
}

}  // namespace

Child start_program(const CommandLine& words, std::array<int, 3> streams) {
  std::wstring line;
  for (const std::string& word : words) line += boost::nowide::widen(in_quotes(word) + ' ');
  for (const int stream : streams)
    SetHandleInformation(handle_of(stream), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = handle_of(streams[0]);
  start.hStdOutput = handle_of(streams[1]);
  start.hStdError = handle_of(streams[2]);
  PROCESS_INFORMATION child{};
  const bool started = CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                                      nullptr, &start, &child);
  for (const int stream : streams) _close(stream);
  if (!started) throw std::runtime_error("cannot start " + words[0]);
  CloseHandle(child.hThread);
  return reinterpret_cast<Child>(child.hProcess);
}

int exit_status(Child child) {
  auto* const process = reinterpret_cast<HANDLE>(child);
  DWORD status = 0;
  WaitForSingleObject(process, INFINITE);
  GetExitCodeProcess(process, &status);
  CloseHandle(process);
  return status;
}

void kill_outright(Child child) { TerminateProcess(reinterpret_cast<HANDLE>(child), kKilled); }

int opened(const std::string& path) {
  return _wopen(boost::nowide::widen(path).c_str(), _O_RDWR | _O_BINARY | _O_NOINHERIT);
}

std::array<int, 2> new_pipe() {
  std::array<int, 2> ends{};
  if (_pipe(ends.data(), 1 << 16, _O_BINARY | _O_NOINHERIT) != 0)
    throw std::runtime_error("cannot make a pipe");
  return ends;
}

std::string line_from(int descriptor) {
  std::string line;
  DWORD waiting = 0;
  for (int naps = 0; naps < 6000 && !line.ends_with('\n');) {
    if (!PeekNamedPipe(handle_of(descriptor), nullptr, 0, nullptr, &waiting, nullptr)) break;
    if (char byte = 0; waiting > 0 && _read(descriptor, &byte, 1) == 1) {
      line += byte;
    } else {
      Sleep(10);
      ++naps;
    }
  }
  return line;
}

}  // namespace payjump

// NOLINTEND(performance-no-int-to-ptr)
