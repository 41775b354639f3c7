#include "cli/sweep/reporter.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <payjump/error.hpp>
#include <payjump/version.hpp>
#include <sstream>

#include "core/wording.hpp"

namespace payjump::cli {
namespace {

std::string figure_text(double value) {
  return std::abs(value) < 1000 ? fmt::format("{:.3g}", value) : core::grouped(value);
}

std::string duration_text(double seconds) {
  if (seconds < 1e-6) return figure_text(seconds * 1e9) + " ns";
  if (seconds < 1e-3) return figure_text(seconds * 1e6) + " us";
  if (seconds < 1) return figure_text(seconds * 1e3) + " ms";
  return figure_text(seconds) + " s ";
}

std::string line_of(const benchmark::BenchmarkReporter::Run& run, const std::string& name) {
  std::string line = fmt::format("{:<44}", name);
  if (run.error_occurred) return line + "skipped: " + run.error_message + '\n';
  line += fmt::format("{:>9}", duration_text(run.real_accumulated_time / run.iterations));
  for (const bool goals : {false, true}) {
    for (const auto& [figure, counter] : run.counters) {
      if (figure.starts_with("goal_") == goals)
        line += "  " + figure + '=' + figure_text(counter.value);
    }
  }
  return line + (run.report_label.empty() ? "" : "  ") + run.report_label + '\n';
}

struct RowReporter : benchmark::JSONReporter {
  void ReportRuns(const std::vector<Run>& runs) override {
    JSONReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      const bool aggregate = run.run_type == Run::RT_Aggregate;
      if (aggregate && run.aggregate_name != "median") continue;
      const std::string& name = run.run_name.function_name;
      if (print) print(line_of(run, aggregate ? name + " (median)" : name));
      if (run.error_occurred) continue;
      const double seconds = run.real_accumulated_time / run.iterations;
      double& best = best_seconds.try_emplace(name, seconds).first->second;
      best = std::min(best, seconds);
    }
  }

  std::function<void(std::string_view)> print;
  RowSeconds best_seconds;
};

}  // namespace

void start_benchmarks(const std::vector<std::string>& flags) {
  static std::vector<std::string> kept;  // It holds on to the program's name.
  kept = {"payjump", "--benchmark_min_time=0.1"};
  kept.insert(kept.end(), flags.begin(), flags.end());
  std::vector<char*> words(kept.size());
  std::ranges::transform(kept, words.begin(), [](std::string& flag) { return flag.data(); });
  int count = static_cast<int>(words.size());
  benchmark::Initialize(&count, words.data());
  if (count > 1) throw InvalidInput(std::string("Google Benchmark has no flag ") + words[1]);
  benchmark::AddCustomContext("payjump", version());
  benchmark::AddCustomContext("vector_target", vector_target());
}

std::optional<RowsRun> run_rows(std::function<void(std::string_view)> print) {
  RowReporter reporter;
  std::ostringstream json;
  reporter.SetOutputStream(&json);
  reporter.print = std::move(print);
  if (benchmark::RunSpecifiedBenchmarks(&reporter) == 0) return std::nullopt;
  return RowsRun{reporter.best_seconds, json.str()};
}

}  // namespace payjump::cli
