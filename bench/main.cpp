#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <payjump/error.hpp>
#include <sstream>

#include "bench/groups.hpp"
#include "bench/peer.hpp"
#include "cli/arguments/command_line.hpp"
#include "cli/arguments/output_path.hpp"
#include "cli/command.hpp"
#include "cli/sweep/sweep.hpp"

namespace payjump::bench {
namespace {

using Arguments = std::vector<std::string>;

void add_goal_rows(const std::vector<Peer>& peers, const std::optional<std::string>& baseline) {
  if (baseline) add_baseline_rows(*baseline);
  if (!peers.empty()) {
    add_peer_rows(peers);
  } else {
    std::cerr << "No --peer was given, so the rows against it are skipped.\n";
  }
  add_field_rows();
  add_memory_rows();
  add_thread_rows();
  add_table_rows();
  add_sampler_rows();
  add_solver_rows();
  add_cliff_rows();
}

int run_benchmarks(const Arguments& arguments) {
  std::vector<Peer> peers;
  std::optional<std::string> baseline;
  std::optional<std::string> json_path;
  cli::Sweep sweep;
  CLI::App parser("Times each speed goal, as a ratio within the run.", "payjump_bench");
  cli::set_up_help(parser);
  parser.footer(
      "\nGoogle Benchmark's flags work too, such as --benchmark_filter=^table and\n"
      "--benchmark_list_tests. Rows under long/ take minutes, and need a filter.");
  CLI::App& sweep_parser =
      *parser.add_subcommand("sweep", "As payjump bench, with the method peer too");
  app::Settings settings;
  app::Arguments given;
  settings.add("peer LIBRARIES", {}, "Builds of github.com/Sarose550/ICM, with commas between")
      .read = [&](const std::string& paths) {
    std::istringstream list(paths);
    for (std::string path; std::getline(list, path, ',');) peers.emplace_back(path);
  };
  app::Settings of_sweep = settings;
  sweep.declare(of_sweep);
  settings.add("baseline LIBRARY", &baseline, "Another build's libpayjump.so, to be timed beside");
  settings.add("json FILE", &json_path, "Where to write Google Benchmark's JSON");
  cli::add_options(parser, settings.all(), given);
  cli::add_options(sweep_parser, of_sweep.all(), given);

  io::Output out(stdout, "standard output");
  if (!cli::parse(parser, arguments, out)) {
    out.flush();
    return cli::kSuccess;
  }
  (sweep_parser.parsed() ? of_sweep : settings).take(given);
  Arguments rest = parser.remaining(true);
  const auto theirs = std::stable_partition(
      rest.begin(), rest.end(), [](const auto& word) { return !word.starts_with("--benchmark_"); });
  cli::refuse_extras({rest.begin(), theirs});
  rest.erase(rest.begin(), theirs);

  if (sweep_parser.parsed()) {
    if (!peers.empty()) {
      sweep.peer = [&](const auto& stacks, const auto& prizes) {
        const NoWorkingDirectory nowhere;
        benchmark::DoNotOptimize(peers.front().equities(stacks, prizes));
      };
    }
    sweep.run(out, rest);
    return cli::kSuccess;
  }
  cli::check_output_path("--json", json_path);
  rest.insert(rest.begin(), "--benchmark_filter=-^long/");
  cli::start_benchmarks(rest);
  add_goal_rows(peers, baseline);
  const auto run = cli::run_rows([&](std::string_view line) { (out << line).flush(); });
  if (!run) return cli::kBadInput;
  if (json_path) io::write_text_file(*json_path, run->json);
  if (!run->json.starts_with('{')) (out << run->json).flush();
  return cli::kSuccess;
}

}  // namespace
}  // namespace payjump::bench

int main(int argc, char** argv) {
  try {
    return payjump::bench::run_benchmarks({argv + 1, argv + argc});
  } catch (const payjump::InvalidInput& refusal) {
    payjump::cli::complain(refusal.what());
    return payjump::cli::kBadInput;
  } catch (const std::exception& failure) {
    payjump::cli::complain(failure.what());
    return payjump::cli::kFailure;
  }
}
