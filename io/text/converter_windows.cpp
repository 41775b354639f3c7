#include <utf8proc.h>
#include <windows.h>

#include <array>
#include <boost/nowide/convert.hpp>
#include <cctype>
#include <charconv>
#include <map>

#include "io/text/converter.hpp"

namespace payjump::io {
namespace {

/// Windows numbers its code pages. 0 for a name that has no number.
UINT code_page_of(std::string_view name) {
  static const std::map<std::string_view, UINT> kNamed{
      {"ascii", 20127},     {"big5", 950},       {"euccn", 936},    {"eucjp", 20932},
      {"euckr", 949},       {"gb18030", 54936},  {"gb2312", 936},   {"gbk", 936},
      {"koi8r", 20866},     {"koi8u", 21866},    {"latin1", 28591}, {"latin2", 28592},
      {"macintosh", 10000}, {"macroman", 10000}, {"shiftjis", 932}, {"sjis", 932},
      {"utf8", CP_UTF8}};
  if (kNamed.contains(name)) return kNamed.at(name);
  for (const auto& [prefix, first] :
       {std::pair<std::string_view, UINT>{"windows", 0}, {"cp", 0}, {"iso8859", 28590}}) {
    UINT number = 0;
    const char* const end = name.data() + name.size();
    if (name.starts_with(prefix) &&
        std::from_chars(name.data() + prefix.size(), end, number).ptr == end && number > 0)
      return first + number;
  }
  return 0;
}

/// Line by line, since the system does not say where it failed.
Converted from_code_page(std::string_view bytes, UINT page) {
  Converted result;
  for (std::wstring wide; !bytes.empty() && result.is_whole;) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size()) + 1);
    bytes.remove_prefix(line.size());
    wide.resize(line.size());
    const int size = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, line.data(), line.size(),
                                         wide.data(), wide.size());
    result.text += boost::nowide::narrow(wide.data(), size);
    result.is_whole = size > 0;
  }
  return result;
}

/// UTF-16 and UTF-32, which are no code pages.
Converted from_units(std::string_view bytes, std::size_t width, bool is_big_endian) {
  const auto take_unit = [&]() -> utf8proc_int32_t {
    if (bytes.size() < width) return -1;
    std::uint32_t unit = 0;
    for (std::size_t at = 0; at < width; ++at)
      unit = unit << 8 | static_cast<std::uint8_t>(bytes[is_big_endian ? at : width - 1 - at]);
    bytes.remove_prefix(width);
    return unit;
  };
  Converted result;
  while (!bytes.empty() && result.is_whole) {
    utf8proc_int32_t code = take_unit();
    if (width == 2 && IS_HIGH_SURROGATE(code)) {
      const utf8proc_int32_t low = take_unit();
      if (IS_LOW_SURROGATE(low)) code = 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF);
    }
    result.is_whole = utf8proc_codepoint_valid(code);
    std::array<utf8proc_uint8_t, 4> utf8{};
    result.text.append(utf8.begin(), utf8.begin() + utf8proc_encode_char(code, utf8.data()));
  }
  return result;
}

}  // namespace

std::optional<Converted> converted(std::string_view bytes, const std::string& encoding) {
  std::string name;
  for (const unsigned char letter : encoding) {
    if (letter != '-' && letter != '_') name += static_cast<char>(std::tolower(letter));
  }
  for (const std::size_t width : {2, 4}) {
    const std::string family = "utf" + std::to_string(8 * width);
    if (name == family + "le" || name == family + "be")
      return from_units(bytes, width, name.ends_with("be"));
    if (name != family) continue;
    const bool is_big_endian = bytes.substr(0, width).ends_with("\xFE\xFF");
    if (is_big_endian || bytes.starts_with("\xFF\xFE")) bytes.remove_prefix(width);
    return from_units(bytes, width, is_big_endian);
  }
  const UINT page = code_page_of(name);
  if (!IsValidCodePage(page)) return std::nullopt;
  return from_code_page(bytes, page);
}

}  // namespace payjump::io
