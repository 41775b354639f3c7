#include "cli/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "core/platform/system.hpp"

namespace payjump::cli {
namespace {

/// A run that ends sooner shows nothing.
constexpr double kSecondsBeforeBar = 0.5;
constexpr std::size_t kBarColumns = 20;

std::string time_left(double seconds) {
  constexpr double kDay = 86'400;
  if (seconds >= 1000 * kDay) return "years left";
  if (seconds >= 2 * kDay) return fmt::format("{:.0f} days left", seconds / kDay);
  const auto whole = static_cast<long>(std::ceil(seconds));
  if (whole < 3600) return fmt::format("{}:{:02} left", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02} left", whole / 3600, whole / 60 % 60, whole % 60);
}

std::size_t columns_for_progress() {
  return std::max<std::size_t>(core::terminal_columns(stderr), 1) - 1;  // the last column may wrap
}

}  // namespace

std::string progress_line(const SamplingProgress& progress, std::size_t columns) {
  const double done = progress.seconds / std::max(progress.seconds + progress.seconds_left, 1e-9);
  std::string bar(static_cast<std::size_t>(done * kBarColumns), '#');
  bar.resize(kBarColumns, '.');
  const std::string share = fmt::format("{:3}%  ", static_cast<int>(100 * done));
  const std::string left = time_left(progress.seconds_left);
  const std::string line = "[" + bar + "] " + share + left;
  return line.size() <= columns ? line : (share + left).substr(0, columns);
}

void ProgressBar::show(const SamplingProgress& progress) {
  if (progress.seconds < kSecondsBeforeBar) return;
  const std::size_t columns = columns_for_progress();
  if (columns == 0) return;
  std::string line = progress_line(progress, columns);
  shown_ = std::min(std::max(shown_, line.size()), columns);
  line.resize(shown_, ' ');
  core::write_all(stderr, '\r' + line);
}

void ProgressBar::wipe() {
  if (shown_ == 0) return;
  const std::size_t blank = std::min(shown_ + 2, columns_for_progress());  // and an echoed ^C
  core::write_all(stderr, '\r' + std::string(blank, ' ') + '\r');
  shown_ = 0;
}

}  // namespace payjump::cli
