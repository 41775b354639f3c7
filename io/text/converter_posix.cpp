#include <iconv.h>

#include <array>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "io/text/converter.hpp"

namespace payjump::io {

std::optional<Converted> converted(std::string_view bytes, const std::string& encoding) {
  Converted result;
  result.text.reserve(bytes.size());
  iconv_t converter = ::iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(converter,
                                                                                 ::iconv_close);
  std::array<char, 1 << 16> block;
  char* in = const_cast<char*>(bytes.data());
  for (std::size_t in_left = bytes.size(); in_left > 0 && result.is_whole;) {
    char* out = block.data();
    std::size_t out_left = block.size();
    ::iconv(converter, &in, &in_left, &out, &out_left);
    result.text.append(block.data(), out);
    result.is_whole = in_left == 0 || out != block.data();
  }
  return result;
}

}  // namespace payjump::io
