#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace payjump::io {

/// Makes `parts` the whole of a file in one step, by writing a draft beside it, syncing that and
/// renaming it. A file that exists keeps its permissions, and a link to it stays a link. Throws
/// WriteError, and then leaves the old file as it was.
void replace_file(const std::string& path, std::initializer_list<std::string_view> parts);

}  // namespace payjump::io
