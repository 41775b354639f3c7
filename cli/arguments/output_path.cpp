#include "cli/arguments/output_path.hpp"

#include <filesystem>
#include <payjump/error.hpp>

#include "core/platform/files.hpp"

namespace payjump::cli {

void check_output_path(const std::string& option, const std::optional<std::string>& path) {
  if (!path) return;
  const std::filesystem::path file = core::path_of(*path);
  std::error_code unknown;
  if (path->empty() || *path == "-" || std::filesystem::is_directory(file, unknown)) {
    throw InvalidInput(option + " needs the name of a file");
  }
  const std::filesystem::path directory = std::filesystem::absolute(file, unknown).parent_path();
  if (!std::filesystem::is_directory(directory, unknown)) {
    throw InvalidInput(option + " is '" + *path + "', but there is no such directory");
  }
}

}  // namespace payjump::cli
