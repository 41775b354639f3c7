#include "cli/sweep/sweep.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <payjump/equities.hpp>
#include <payjump/error.hpp>
#include <payjump/version.hpp>
#include <sstream>

#include "cli/arguments/output_path.hpp"
#include "core/limits.hpp"
#include "core/numeric/decimal.hpp"
#include "core/platform/clock.hpp"
#include "core/wording.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::cli {
namespace {

/// A line ends at its first call of more seconds than this.
constexpr double kPatience = 1;

std::vector<std::string> comma_separated(const std::string& text) {
  std::vector<std::string> pieces;
  std::istringstream stream(text + ",");
  for (std::string piece; std::getline(stream, piece, ',');) pieces.push_back(piece);
  return pieces;
}

/// Declares a list of numbers above 0 and up to `most`, which are whole unless that is 1.
void declare_numbers(app::Settings& settings, std::string_view usage, std::vector<double>& target,
                     double most, std::string_view help) {
  app::Setting& setting = settings.add(usage, {}, help);
  setting.read = [name = setting.name, most, &target](const std::string& text) {
    target.clear();
    for (const std::string& piece : comma_separated(text)) {
      const bool is_percent = most == 1 && piece.ends_with('%');
      const double value = core::double_in(piece.substr(0, piece.size() - is_percent)).value_or(0) /
                           (is_percent ? 100 : 1);
      if (!(value > 0 && value <= most) || (most > 1 && value != std::floor(value))) {
        throw InvalidInput(fmt::format("`{}` holds '{}', but each must be {} and at most {}", name,
                                       piece, most > 1 ? "a whole number from 1" : "above 0",
                                       core::grouped(most)));
      }
      target.push_back(value);
    }
    std::sort(target.begin(), target.end());
    target.erase(std::unique(target.begin(), target.end()), target.end());
  };
}

}  // namespace

void Sweep::declare(app::Settings& settings) {
  declare_numbers(settings, "players LIST", players_, core::kMaxPlayers,
                  "Sizes of field, such as 9,100,1e4 (default 3 to 1e6)");
  declare_numbers(settings, "paid LIST", paid_shares_, 1,
                  "Shares of the field that are paid (default 0.15,1)");
  settings.add("methods LIST", {}, "Of auto, exact, full, fast and compressed (default auto,fast)")
      .read = [this](const std::string& text) { methods_ = comma_separated(text); };
  declare_numbers(settings, "threads LIST", threads_, 1024, "Numbers of threads (default 1)");
  settings.add("stacks SHAPE", &stack_shape_, "The field (default typical)").choices = {
      validation::kStackShapes.begin(), validation::kStackShapes.end()};
  settings.add("ladder SHAPE", &ladder_shape_, "The prizes (default tiered)").choices = {
      validation::kLadderShapes.begin(), validation::kLadderShapes.end()};
  settings.add("min_time SECONDS", &least_seconds_, "How long to time each row (default 0.1)");
  settings.heading("The result");
  settings.add("format FORMAT", &format_, "How to write it, by default as a table").choices = {
      "table", "json", "svg"};
  settings.add("json FILE", &json_path_, "Also write Google Benchmark's JSON here");
  settings.add("plot FILE", &plot_path_, "Also write a log-log plot here, as SVG");
}

void Sweep::run(io::Output& out, std::vector<std::string> flags) {
  app::refuse_if(!(least_seconds_ > 0 && least_seconds_ <= 100),
                 "`min_time` must be above 0, and at most 100");
  check_output_path("--json", json_path_);
  check_output_path("--plot", plot_path_);
  flags.insert(flags.begin(), {"--benchmark_filter=^sweep/",
                               fmt::format("--benchmark_min_time={}", least_seconds_)});
  start_benchmarks(flags);
  add_rows();
  std::function<void(std::string_view)> print;
  if (format_ == "table") print = [&out](std::string_view line) { (out << line).flush(); };
  const std::optional<RowsRun> run = run_rows(print);
  if (!run) throw InvalidInput("no row was chosen");
  const std::string svg = io::to_svg(plot(run->seconds));
  if (format_ != "table") (out << (format_ == "json" ? run->json : svg)).flush();
  if (json_path_) io::write_text_file(*json_path_, run->json);
  if (plot_path_) io::write_text_file(*plot_path_, svg);
}

void Sweep::add_rows() {
  for (const std::string& method : methods_) {
    if (method == "peer" && !peer)
      throw InvalidInput("the method 'peer' needs --peer, which payjump_bench has");
    for (const double share : paid_shares_) {
      for (const double threads : method == "peer" ? std::vector<double>{1} : threads_) {
        lines_.push_back({method, share, static_cast<unsigned>(threads)});
      }
    }
  }
  for (Line& line : lines_) {
    for (const double players : players_) add_point(line, static_cast<std::size_t>(players));
  }
}

void Sweep::add_point(Line& line, std::size_t players) const {
  const bool ours = line.method != "peer";
  const Options options{.method = ours ? method_named(line.method) : Method::automatic,
                        .threads = line.threads};
  const auto run = [=, this, &line](benchmark::State& state) {
    if (players > line.most_players) {
      return state.SkipWithError("a smaller field took over a second");
    }
    const std::vector<double> stacks = validation::shaped_stacks(stack_shape_, players);
    const std::vector<double> prizes = validation::shaped_prizes(ladder_shape_, line.paid(players));
    std::vector<double> values(players);
    try {
      const core::Instant start = core::now();
      while (state.KeepRunning())
        ours ? write_equities(stacks, prizes, values, options) : peer(stacks, prizes);
      if (core::seconds_since(start) > kPatience * state.iterations()) line.most_players = players;
    } catch (const InvalidInput& refusal) {
      return state.SkipWithError(refusal.what());
    }
    state.counters["players"] = players;
    state.counters["paid"] = line.paid(players);
  };
  benchmark::RegisterBenchmark(line.row_name(players).c_str(), run)
      ->UseRealTime()
      ->Unit(benchmark::kMicrosecond);
}

io::LinePlot Sweep::plot(const RowSeconds& seconds) const {
  io::LinePlot plot{.title = "Time to solve a field",
                    .subtitle = fmt::format("{} stacks, {} ladder, {} kernels", stack_shape_,
                                            ladder_shape_, vector_target()),
                    .x = {"players", true},
                    .y = {"seconds", true},
                    .series = {}};
  for (const Line& line : lines_) {
    io::LinePlot::Series series{
        .name = fmt::format("{}, {:g}% paid", line.method, 100 * line.paid_share),
        .points = {},
        .dashed = line.method == "peer",
        .markers = true};
    if (threads_.back() > 1) series.name += ", " + core::counted(line.threads, "thread");
    for (const double players : players_) {
      const auto found = seconds.find(line.row_name(static_cast<std::size_t>(players)));
      if (found != seconds.end()) series.points.push_back({players, found->second});
    }
    plot.series.push_back(series);
  }
  return plot;
}

std::string Sweep::Line::row_name(std::size_t players) const {
  return fmt::format("sweep/{}/paid:{}/threads:{}/{}", method, paid_share, threads, players);
}

std::size_t Sweep::Line::paid(std::size_t players) const {
  return std::max(1L, std::lround(paid_share * players));
}

}  // namespace payjump::cli
