#include "io/write/svg_page.hpp"

#include <fmt/format.h>

#include "io/text/safe_text.hpp"

namespace payjump::io {

SvgPage::SvgPage(const std::string& title, std::string_view subtitle) : title_(title) {
  add_text(kMargin, 28, R"(font-size="17" font-weight="bold")", title);
  add_text(kMargin, 48, R"(font-size="12" fill="#555")", subtitle);
}

void SvgPage::add_text(double x, double y, std::string_view style, std::string_view text) {
  if (text.empty()) return;
  body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, style,
                       markup_escaped(text));
}

void SvgPage::add_box(double x, double y, double width, double height, std::string_view colour) {
  body_ += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)"
                       "\n",
                       x, y, width, height, colour);
}

std::string SvgPage::finish(double height) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
      R"( role="img" font-family="sans-serif" font-size="13" fill="#222">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
      "\n{3}</svg>\n",
      kWidth, height, markup_escaped(title_), body_);
}

}  // namespace payjump::io
