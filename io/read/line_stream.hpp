#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/platform/files.hpp"

namespace payjump::io {

/// The lines of a file or a pipe as they arrive, in memory that does not grow with their number.
class LineStream {
 public:
  struct Line {
    std::size_t number = 0;  ///< From 1.
    std::string_view text;   ///< Empty if the line was too long to keep.
  };

  /// Reads a path, or standard input for "-". Throws InvalidInput if it cannot be opened.
  LineStream(const std::string& path, std::size_t longest_line);

  /// The lines that are there to be read, but for blank ones. It waits only until there is one, and
  /// gives none only at the end. They last until the next call. Throws InvalidInput if reading
  /// fails.
  std::vector<Line> next();

 private:
  void read_more();
  void take_line(std::size_t end, std::vector<Line>& lines);

  std::string path_;
  core::File file_;
  std::size_t longest_line_;
  std::vector<char> block_ = std::vector<char>(1 << 18);
  std::string buffer_;
  std::size_t taken_ = 0;  ///< Where the first line that is not yet handed out starts.
  std::size_t lines_ = 0;
  bool overlong_ = false;  ///< The start of that line has been dropped.
  bool ended_ = false;
};

}  // namespace payjump::io
