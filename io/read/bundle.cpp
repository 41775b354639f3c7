#include "io/read/bundle.hpp"

#include <algorithm>
#include <utility>

#include "io/text/scanning.hpp"

namespace payjump::io {
namespace {

constexpr std::string_view kBeforeName = "==> ";
constexpr std::string_view kAfterName = " <==";

}  // namespace

Source bundled(std::string name, std::vector<Source> files) {
  if (files.size() == 1) return std::move(files.front());
  Source whole{std::move(name), {}};
  if (files.empty()) whole.refuse(0, "it holds no text file");
  for (Source& file : files) {
    std::ranges::replace(file.name, '\n', ' ');
    if (!file.text.starts_with(kBeforeName))
      whole.text.append(kBeforeName).append(file.name).append(kAfterName).append("\n");
    whole.text.append(std::exchange(file.text, {})).append("\n");
  }
  return whole;
}

std::vector<Source> files_in(const Source& source) {
  std::vector<Source> files;
  for (std::string_view rest = trimmed(source.text); !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    if (line.starts_with(kBeforeName) && skip_suffix(line, {kAfterName})) {
      files.push_back({std::string(line.substr(std::min(kBeforeName.size(), line.size()))), {}});
    } else if (files.empty()) {
      break;
    } else {
      files.back().text.append(line).append("\n");
    }
  }
  return files;
}

bool is_worth_reading(std::string_view path) {
  const bool is_hidden = path.starts_with('.') || mentions(path, "/.");
  return !is_hidden && skip_suffix(path, {".txt", ".xml", ".ohh", ".json", ".phh", ".phhs", ".log",
                                          ".hhf", ".csv", ".eml", ".zip"});
}

}  // namespace payjump::io
