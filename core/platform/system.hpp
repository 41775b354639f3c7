#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// All that POSIX and Windows do in different ways. Text is UTF-8, and a failure sets errno.

namespace payjump::core {

/// The arguments after the program's name.
std::vector<std::string> program_arguments(int count, char** words);

/// Makes the standard streams wait where a parent handed over pipes that do not, and makes a closed
/// pipe an error to report and not a signal.
void prepare_standard_streams();

/// As std::fopen, for bytes in a file that programs started later do not inherit.
std::FILE* open_stream(const std::filesystem::path& path, const std::string& mode);

/// Waits until there is something to read, and takes what has come. Gives its size, which is 0 at
/// the end and negative on a failure. This and write_all() go round the stream's buffer.
std::ptrdiff_t read_some(std::FILE* stream, std::span<char> room);

bool write_all(std::FILE* stream, std::string_view bytes);

/// Waits until what was written is on the disk.
bool sync_to_disk(std::FILE* file);

enum class LockState { held, taken_by_another, unsupported };

/// Does not wait. The lock lasts until the file is closed.
LockState try_to_lock(std::FILE* file);

/// Whether an open file still has the name that it was opened by.
bool is_at(std::FILE* file, const std::filesystem::path& path);

/// Does both in the order that lets nobody lock the file between them and then lose it.
void remove_and_close(std::FILE* file, const std::filesystem::path& path);

/// Whether this is a terminal that obeys escape codes.
bool shows_colour(std::FILE* stream);

/// 0 unless this is a terminal, with the process in its foreground.
std::size_t terminal_columns(std::FILE* stream);

/// The bytes that this process can take without starving the machine or meeting its own limit.
double usable_memory();

/// Asks for fresh memory to come in huge pages. Faulting in the small pages of a million players'
/// result takes longer than computing it.
void prefer_huge_pages(double* values, std::size_t count) noexcept;

/// On Linux, a symbol of a module that lies in ../lib from the program, or beside it; null if there
/// is no such file. The module is never unloaded. Throws InvalidInput if it does not load.
void* module_symbol(const std::string& module, const char* symbol);

}  // namespace payjump::core
