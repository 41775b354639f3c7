#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/settings/settings.hpp"
#include "cli/sweep/reporter.hpp"
#include "core/limits.hpp"
#include "io/write/output.hpp"
#include "io/write/svg_plot.hpp"

namespace payjump::cli {

/// Time against the size of the field, for the paid shares, methods and threads that a user picks.
class Sweep {
 public:
  void declare(app::Settings& settings);

  /// Times a row for each combination. `flags` are Google Benchmark's. Throws InvalidInput first.
  void run(io::Output& out, std::vector<std::string> flags = {});

  /// Another program's solver, which is then the method "peer".
  std::function<void(const std::vector<double>& stacks, const std::vector<double>& prizes)> peer;

 private:
  /// One line of the plot.
  struct Line {
    std::string method;
    double paid_share = 0;
    unsigned threads = 1;
    std::size_t most_players = core::kMaxPlayers;  ///< Lowered once a call takes too long.

    [[nodiscard]] std::string row_name(std::size_t players) const;
    [[nodiscard]] std::size_t paid(std::size_t players) const;
  };

  void add_rows();
  void add_point(Line& line, std::size_t players) const;
  [[nodiscard]] io::LinePlot plot(const RowSeconds& seconds) const;

  std::vector<double> players_{3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6};
  std::vector<double> paid_shares_{0.15, 1};
  std::vector<std::string> methods_{"auto", "fast"};
  std::vector<double> threads_{1};
  std::string stack_shape_ = "typical";
  std::string ladder_shape_ = "tiered";
  double least_seconds_ = 0.1;
  std::string format_ = "table";
  std::optional<std::string> json_path_;
  std::optional<std::string> plot_path_;
  std::vector<Line> lines_;
};

}  // namespace payjump::cli
