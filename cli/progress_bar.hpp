#pragma once

#include <cstddef>
#include <payjump/sampling.hpp>
#include <string>

namespace payjump::cli {

/// "[#####...............]  25%  1,048,576 samples  0:42 left", or as much as fits in `columns`.
std::string progress_line(const SamplingProgress& progress, std::size_t columns);

/// Shows a long run's progress on standard error, if that is a terminal, and wipes it at the end.
class ProgressBar {
 public:
  ProgressBar() = default;
  ~ProgressBar() { wipe(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(const SamplingProgress& progress);

  /// Makes way for a message. The next show() draws the bar again.
  void wipe();

 private:
  std::size_t shown_ = 0;
};

}  // namespace payjump::cli
