#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/read/source.hpp"

// Several files as one text, each under a line "==> name <==", as `tail -n +1 *.txt` writes them.
// So a folder, a zip and the page's one box all reach the readers in one way.

namespace payjump::io {

/// One file stays as it is.
Source bundled(std::string name, std::vector<Source> files);

/// The files of a bundle, or none for any other text.
std::vector<Source> files_in(const Source& source);

/// Whether a file of a folder or a zip is read: it is not hidden, and is named as text or a zip.
bool is_worth_reading(std::string_view path);

}  // namespace payjump::io
