#include "io/text/decoding.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <payjump/error.hpp>
#include <string_view>
#include <utility>

#include "io/text/converter.hpp"
#include "io/text/safe_text.hpp"
#include "io/text/scanning.hpp"
#include "io/text/zip.hpp"

namespace payjump::io {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == kNowhere) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    // Some programs on Windows write "\r\r\n".
    const bool before_newline = text[at + 1] == '\n' || text.compare(at + 1, 2, "\r\n") == 0;
    if (text[at] != '\r') {
      text[kept++] = text[at];
    } else if (!before_newline) {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
}

/// What a byte order mark says, or else the user.
std::string encoding_of(std::string_view bytes, const std::optional<std::string>& named) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
  return named && !bytes.starts_with(kUtf8Mark) ? *named : "UTF-8";
}

/// Refuses the text at its end, with the encodings that spreadsheets and rooms commonly write.
[[noreturn]] void refuse_encoding(std::string_view text, const std::string& cause) {
  Choices choices;
  for (const char* name : {"windows-1252", "windows-1251", "windows-1250", "gbk", "big5",
                           "shift_jis", "euc-kr", "utf-16le"})
    choices.push_back({"encoding", name});
  throw InvalidInput(
      Diagnostic::refusal("not_utf8", cause, choices).at("", 1 + std::ranges::count(text, '\n')));
}

/// UTF-8 needs only checking, which is much quicker than converting.
Converted checked_utf8(std::string bytes) {
  for (std::string_view rest = bytes; !rest.empty();) {
    const char* const next = rest.data();
    if (is_ascii(*next)) {
      rest.remove_prefix(1);
    } else if (take_character(rest).bytes.data() != next) {  // it was replaced
      return {bytes.substr(0, next - bytes.data()), false};
    }
  }
  return {std::move(bytes)};
}

std::string in_utf8(std::string bytes, const std::string& encoding) {
  std::optional<Converted> result =
      encoding == "UTF-8" ? checked_utf8(std::move(bytes)) : converted(bytes, encoding);
  if (!result)
    throw InvalidInput("this system knows no `encoding` called " + cited(encoding), {{"encoding"}});
  if (result->is_whole) return std::move(result->text);
  unify_line_ends(result->text);
  refuse_encoding(result->text,
                  "it is not " + encoding +
                      " text; give `encoding='windows-1252'` if Excel saved it in the "
                      "West, or else name its own, such as windows-1251 or gbk");
}

bool is_invisible_mark(char32_t code) {
  return code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060 || code == 0xFEFF ||
         (code >= 0x202A && code <= 0x202C);
}

}  // namespace

std::string decoded(std::string bytes, const std::optional<std::string>& encoding) {
  if (is_zip(bytes)) throw InvalidInput("it is a zip within a zip; unpack the outer one first");
  if (bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InvalidInput("it is a workbook, not text; save the sheet as CSV");
  if (bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf")) {
    throw InvalidInput("it is a formatted document, not text; paste its table into a text file");
  }
  const std::string known = encoding_of(bytes, encoding);
  if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());
  std::string text = in_utf8(std::move(bytes), known);
  // partypoker ends a hand with a zero byte.
  for (std::size_t at = 0; (at = text.find("\n\0"sv, at)) != kNowhere; ++at) text[at + 1] = ' ';
  if (const std::size_t zero = text.find('\0'); zero != kNowhere)
    refuse_encoding(text.substr(0, zero), "it holds zero bytes, so it is not " + known +
                                              " text; if it is UTF-16, give `encoding='utf-16le'`");
  if (text.ends_with('\x1A')) text.pop_back();  // the end of a file, to MS-DOS
  unify_line_ends(text);
  return text;
}

std::string in_plain_characters(std::string text) {
  if (std::all_of(text.begin(), text.end(), is_ascii)) return text;
  std::string plain;
  plain.reserve(text.size());
  for (std::string_view rest = text; !rest.empty();) {
    if (is_ascii(rest.front())) {
      plain += rest.front();
      rest.remove_prefix(1);
      continue;
    }
    const auto [code, bytes] = take_character(rest);
    if (utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_ZS) {
      const bool groups =
          !plain.empty() && is_digit(plain.back()) && leading_digits(rest.substr(0, 4)) == 3;
      plain += groups ? kNoBreakSpace : " ";
    } else if ((code >= U'０' && code <= U'９') ||
               ((code == U'，' || code == U'．' || code == U'：' || code == U'％') &&
                !plain.empty() && is_digit(plain.back()))) {
      plain += static_cast<char>(code - U'０' + '0');
    } else if (code == U'│' || code == U'┃' || code == U'║') {
      plain += '|';
    } else if (!is_invisible_mark(code)) {
      plain += bytes;
    }
  }
  return plain;
}

}  // namespace payjump::io
