#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments/option_list.hpp"
#include "io/write/output.hpp"

namespace payjump::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kFailure = 1;  ///< A result could not be written, or a promise was broken.
inline constexpr int kBadInput = 2;

struct CommandHelp {
  std::string name;
  std::string summary;                ///< One line, with no full stop.
  std::vector<std::string> examples;  ///< Whole command lines.
};

/// One `payjump COMMAND`. Its options are its members.
class Command {
 public:
  virtual ~Command() = default;

  [[nodiscard]] virtual CommandHelp help() const = 0;
  virtual void declare(OptionList& options) = 0;

  /// Returns the exit status. Throws InvalidInput, before writing anything, for bad input. The
  /// caller flushes `out`.
  virtual int run(io::Output& out) = 0;
};

/// Prints "payjump: warning: ..." on standard error.
void warn(std::string_view message);

/// Prints "payjump: ..." on standard error.
void complain(std::string_view message);

}  // namespace payjump::cli
