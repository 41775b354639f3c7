#include "io/text/zip.hpp"

#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <memory>
#include <payjump/error.hpp>
#include <utility>

namespace payjump::io {
namespace {

/// minizip reads through callbacks, and a zip may come from a pipe or a page.
struct Memory {
  static Memory& at(void* stream) { return *static_cast<Memory*>(stream); }

  std::string_view bytes;
  std::size_t position = 0;
};

zlib_filefunc64_def as_file(Memory& zip) {
  zlib_filefunc64_def file{};
  file.opaque = &zip;
  file.zopen64_file = [](void* memory, const void*, int) { return memory; };
  file.zread_file = [](void*, void* stream, void* out, uLong size) -> uLong {
    auto& [bytes, position] = Memory::at(stream);
    const std::size_t read = bytes.copy(static_cast<char*>(out), size, position);
    position += read;
    return read;
  };
  file.ztell64_file = [](void*, void* stream) -> ZPOS64_T { return Memory::at(stream).position; };
  file.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
    auto& [bytes, position] = Memory::at(stream);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += position;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += bytes.size();
    position = std::min<ZPOS64_T>(offset, bytes.size());
    return position == offset ? 0 : -1;
  };
  file.zclose_file = file.zerror_file = [](void*, void*) { return 0; };
  return file;
}

void check(bool is_sound) {
  if (!is_sound) throw InvalidInput("the zip is damaged, cut short or locked; unpack it first");
}

/// Calls visit(name, size) with the archive at each entry.
void for_each_entry(unzFile archive, const auto& visit) {
  for (int status = unzGoToFirstFile(archive); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(archive)) {
    unz_file_info64 info{};
    std::array<char, 4096> name{};
    check(status == UNZ_OK && unzGetCurrentFileInfo64(archive, &info, name.data(), name.size() - 1,
                                                      nullptr, 0, nullptr, 0) == UNZ_OK);
    visit(std::string_view(name.data()), info.uncompressed_size);
  }
}

}  // namespace

std::optional<std::vector<ZipEntry>> unzipped(
    std::string_view zip, const std::function<bool(std::string_view name)>& is_wanted,
    std::size_t most_bytes) {
  Memory memory{zip};
  zlib_filefunc64_def file = as_file(memory);
  const std::unique_ptr<void, int (*)(unzFile)> opened(unzOpen2_64("", &file), unzClose);
  unzFile archive = opened.get();
  check(archive != nullptr);

  double total = 0;
  for_each_entry(archive, [&](std::string_view name, ZPOS64_T size) {
    if (name == "[Content_Types].xml" || name == "mimetype" || name.ends_with(".iwa"))
      throw InvalidInput("it is a workbook or a document, not text; save the sheet as CSV");
    total += is_wanted(name) ? size : 0;
  });
  if (total > most_bytes) return std::nullopt;

  // No more is expanded than an entry declares, and then its checksum must hold.
  std::vector<ZipEntry> entries;
  for_each_entry(archive, [&](std::string_view name, ZPOS64_T size) {
    if (!is_wanted(name)) return;
    std::string& bytes = entries.emplace_back(ZipEntry{std::string(name), {}}).bytes;
    bytes.resize(size);
    check(unzOpenCurrentFile(archive) == UNZ_OK &&
          std::cmp_equal(unzReadCurrentFile(archive, bytes.data(), size), size) &&
          unzCloseCurrentFile(archive) == UNZ_OK);
  });
  return entries;
}

}  // namespace payjump::io
