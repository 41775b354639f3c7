#include "cli/arguments/file_arguments.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cards/range.hpp"
#include "cli/arguments/command_line.hpp"
#include "core/platform/files.hpp"
#include "io/read/source.hpp"
#include "io/read/values/numeral.hpp"
#include "io/read/values/typed_list.hpp"
#include "io/text/scanning.hpp"

namespace payjump::cli {
namespace {

bool is_on_disk(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::exists(core::path_of(path), unknown);
}

/// A lone word is taken for a file, so that the refusal says that it is missing.
bool names_a_file(const std::string& value) {
  if (value == "-") return true;
  if (value.empty() || io::is_typed_list(value)) return false;
  return is_on_disk(value) || io::looks_like_a_path(value) ||
         (value.find_first_of(", ;\n") == io::kNowhere && !io::starts_as_json(value) &&
          !io::is_digit(value.front()) && !io::has_currency_sign(value));
}

bool is_no_range(const std::string& text) try {
  cards::range_in(text);
  return false;
} catch (const InvalidInput& fault) {
  app::refuse_if(text != "-" && !is_on_disk(text),
                 "there is no file " + io::cited(text) + ", and as a range, " + fault.what());
  return true;
}

}  // namespace

void find_files(app::Arguments& arguments) {
  std::size_t files = 0;
  for (auto& [name, given] : arguments) {
    if (name == "file" && ++files > 1 && !names_a_file(given.value) && !is_on_disk(given.value))
      refuse_extras({given.value});
    given.is_file |= name == "file" || name == "outcomes" || name == "showdowns" ||
                     name == "tree" ||
                     ((name == "stacks" || name == "payouts") && names_a_file(given.value));
  }
}

bool reads_standard_input(const app::Arguments& arguments) {
  return std::ranges::count(arguments, Input(std::filesystem::path("-")), &app::Argument::value) >
         0;
}

std::string take_batch_file(app::Arguments& arguments) {
  std::optional<std::string> file;
  std::erase_if(arguments, [&](const app::Argument& given) {
    if (given.name != "file" && !(given.name == "ranges" && is_no_range(given.value.value)))
      return false;
    app::refuse_if(std::exchange(file, given.value.value).has_value(),
                   "a batch is read from one file, not several");
    return true;
  });
  return file.value_or("-");
}

}  // namespace payjump::cli
