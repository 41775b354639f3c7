#include "io/write/svg_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "io/text/safe_text.hpp"
#include "io/write/plot_scale.hpp"
#include "io/write/svg_page.hpp"

namespace payjump::io {
namespace {

/// Okabe and Ito's colours, which stay apart under every kind of colour blindness.
constexpr std::array kPalette{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                              "#e69f00", "#56b4e9", "#000000"};

/// A plot being drawn.
class SvgDrawing : SvgPage {
 public:
  explicit SvgDrawing(const LinePlot& plot)
      : SvgPage(plot.title, plot.subtitle),
        plot_(plot),
        x_(coordinates(&LinePlot::Point::x), plot.x.logarithmic),
        y_(coordinates(&LinePlot::Point::y), plot.y.logarithmic) {
    for (const PlotScale::Tick& tick : y_.ticks()) {
      left_ = std::max(left_, 44 + kLetter * tick.label.size());
    }
  }

  std::string draw() {
    add_axes();
    for (std::size_t index = 0; index < plot_.series.size(); ++index) add_series(index);
    return finish(add_legend());
  }

 private:
  static constexpr double kRight = kWidth - 48;
  static constexpr double kBottom = 400;
  static constexpr double kLetter = 7.5;  // about the width of one
  static constexpr double kLine = 20;

  [[nodiscard]] bool can_show(const LinePlot::Point& point) const {
    return std::isfinite(point.x) && std::isfinite(point.y) &&
           (point.x > 0 || !plot_.x.logarithmic) && (point.y > 0 || !plot_.y.logarithmic);
  }

  [[nodiscard]] std::vector<double> coordinates(double LinePlot::Point::*coordinate) const {
    std::vector<double> values;
    for (const LinePlot::Series& series : plot_.series) {
      for (const LinePlot::Point& point : series.points) {
        if (can_show(point)) values.push_back(point.*coordinate);
      }
    }
    return values;
  }

  [[nodiscard]] double across(double position) const { return std::lerp(left_, kRight, position); }
  static double down(double position) { return std::lerp(kBottom, kTop, position); }

  [[nodiscard]] const char* colour(std::size_t index) const {
    const int chosen = plot_.series[index].colour;
    return kPalette[(chosen < 0 ? index : chosen) % kPalette.size()];
  }

  [[nodiscard]] std::string stroke(std::size_t index) const {
    return fmt::format(R"(stroke="{}" stroke-width="2"{})", colour(index),
                       plot_.series[index].dashed ? R"( stroke-dasharray="6 4")" : "");
  }

  void add_line(double x1, double y1, double x2, double y2, std::string_view style) {
    add_element(
        fmt::format("<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" {}/>\n", x1, y1, x2, y2, style));
  }

  void add_axes() {
    constexpr std::string_view kGrid = R"(stroke="#e2e2e2")";
    constexpr std::string_view kCentred = R"(text-anchor="middle")";
    for (const auto& [position, label] : x_.ticks()) {
      add_line(across(position), kTop, across(position), kBottom, kGrid);
      add_text(across(position), kBottom + kLine, kCentred, label);
    }
    for (const auto& [position, label] : y_.ticks()) {
      add_line(left_, down(position), kRight, down(position), kGrid);
      add_text(left_ - 8, down(position) + 4, R"(text-anchor="end")", label);
    }
    add_text(across(0.5), kBottom + 2.2 * kLine, kCentred, plot_.x.label);
    add_text(-down(0.5), 24, R"svg(text-anchor="middle" transform="rotate(-90)")svg",
             plot_.y.label);
  }

  void add_series(std::size_t index) {
    const LinePlot::Series& series = plot_.series[index];
    std::string corners;
    for (const LinePlot::Point& point : series.points) {
      if (!can_show(point)) continue;
      const double x = across(x_.position(point.x));
      const double y = down(y_.position(point.y));
      corners += fmt::format("{:.2f},{:.2f} ", x, y);
      if (!series.markers) continue;
      add_element(fmt::format("<circle cx=\"{:.2f}\" cy=\"{:.2f}\" r=\"3\" fill=\"{}\"/>\n", x, y,
                              colour(index)));
    }
    add_element(
        fmt::format("<polyline points=\"{}\" fill=\"none\" stroke-linejoin=\"round\" {}/>\n",
                    corners, stroke(index)));
  }

  /// Flows the names in rows under the plot, and returns the height of the whole.
  double add_legend() {
    constexpr double kSample = 26;
    double x = left_;
    double y = kBottom + 3.6 * kLine;
    for (std::size_t index = 0; index < plot_.series.size(); ++index) {
      const std::string name = printable(plot_.series[index].name);
      if (name.empty()) continue;
      const double width = kSample + 6 + kLetter * display_width(name);
      if (x > left_ && x + width > kWidth - kMargin) {
        x = left_;
        y += kLine;
      }
      add_line(x, y - 4, x + kSample, y - 4, stroke(index));
      add_text(x + kSample + 6, y, R"(text-anchor="start")", name);
      x += width + kMargin;
    }
    return y + kMargin;
  }

  const LinePlot& plot_;
  PlotScale x_;
  PlotScale y_;
  double left_ = 0;
};

}  // namespace

std::string to_svg(const LinePlot& plot) { return SvgDrawing(plot).draw(); }

}  // namespace payjump::io
