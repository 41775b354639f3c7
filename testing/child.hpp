#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

// For tests: another program, on streams that are file descriptors. It inherits no others.

namespace payjump {

using CommandLine = std::vector<std::string>;
using Child = std::intptr_t;

/// Starts a program on these standard input, output and error, and closes them here.
Child start_program(const CommandLine& words, std::array<int, 3> streams);

/// Waits for it. A signal gives 128 and its number, as in a shell.
int exit_status(Child child);

/// Its exit status is then kKilled.
void kill_outright(Child child);
inline constexpr int kKilled = 128 + 9;

/// A file, for reading and writing.
int opened(const std::string& path);

/// The end to read, and the end to write.
std::array<int, 2> new_pipe();

/// Gives up after a minute's wait, so that a missing flush fails a test and does not hang it.
std::string line_from(int descriptor);

}  // namespace payjump
