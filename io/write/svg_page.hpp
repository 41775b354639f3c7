#pragma once

#include <string>
#include <string_view>

namespace payjump::io {

/// A drawing under its title. Lengths are in pixels, from the top left. All text is escaped.
class SvgPage {
 public:
  static constexpr double kWidth = 760;
  static constexpr double kMargin = 16;
  static constexpr double kTop = 68;  ///< Of the room under the title.

  SvgPage(const std::string& title, std::string_view subtitle);

  /// `style` is attributes, which are trusted.
  void add_text(double x, double y, std::string_view style, std::string_view text);
  void add_box(double x, double y, double width, double height, std::string_view colour);
  void add_element(std::string_view markup) { body_ += markup; }

  /// One <svg> element, which serves as a file or inside an HTML page.
  [[nodiscard]] std::string finish(double height) const;

 private:
  std::string title_;
  std::string body_;
};

}  // namespace payjump::io
