#include "cli/arguments/output_path.hpp"

#include <filesystem>
#include <payjump/error.hpp>

namespace payjump::cli {

void check_output_path(const std::string& option, const std::optional<std::string>& path) {
  if (!path) return;
  std::error_code unknown;
  if (path->empty() || *path == "-" || std::filesystem::is_directory(*path, unknown)) {
    throw InvalidInput(option + " needs the name of a file");
  }
  const std::filesystem::path directory = std::filesystem::absolute(*path, unknown).parent_path();
  if (!std::filesystem::is_directory(directory, unknown)) {
    throw InvalidInput(option + " is '" + *path + "', but there is no such directory");
  }
}

}  // namespace payjump::cli
