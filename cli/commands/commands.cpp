#include "cli/commands/commands.hpp"

#include <algorithm>
#include <utility>

#include "app/request/commands.hpp"
#include "app/request/json_request.hpp"
#include "cli/arguments/file_arguments.hpp"
#include "cli/batch.hpp"
#include "cli/sampling.hpp"
#include "cli/sampling_ranks.hpp"
#include "core/platform/parallel.hpp"
#include "io/read/spot_loader.hpp"

namespace payjump::cli {
namespace {

/// Answers a request for one spot, or with --batch, for one on each line of its input.
class SpotCommand final : public Command {
 public:
  explicit SpotCommand(const app::Command& command) : request_(command) {}

  [[nodiscard]] const app::About& about() const override { return request_.command().about; }

  void declare(app::Settings& settings) override {
    request_.declare(settings);
    declare_own(settings, std::ranges::count(settings.all(), "estimator", &app::Setting::name) > 0);
    request_.declare_input(settings);
  }

  int run(app::Arguments arguments, io::Output& out) override {
    app::Settings own;
    declare_own(own, true);
    own.take(arguments);
    find_files(arguments);
    const std::optional<std::string> lines =
        batch_ ? std::optional(take_batch_file(arguments)) : std::nullopt;
    const bool samples = std::ranges::any_of(arguments, [](const app::Argument& given) {
      return given.name == "method" && given.value.value == "montecarlo";
    });
    request_.settle(arguments, batch_ ? "json" : "table", batch_);
    app::refuse_if(batch_ && request_.format() != "json",
                   "--batch writes JSON Lines, not --format " + request_.format());
    app::refuse_if(lines == "-" && reads_standard_input(arguments),
                   "--batch reads its lines from standard input, so no other option can");
    app::refuse_if(checkpoint_ && !samples, "--checkpoint needs --method montecarlo");
    app::refuse_if(checkpoint_ && batch_, "--checkpoint holds one spot's run, so not a --batch");
    app::refuse_if(checkpoint_ == "", "--checkpoint needs the name of a file");
    int status = kFailure;
    core::within_threads(request_.threads(), [&] {
      status =
          lines ? run_lines(*lines, arguments, out) : run_once(samples && is_following_rank(), out);
    });
    return status;
  }

 private:
  void declare_own(app::Settings& settings, bool can_sample) {
    settings.add("batch", &batch_,
                 request_.command().takes_spots()
                     ? "Read a JSON spot from each line, and answer each on a line"
                     : "Read more options as JSON from each line, and answer each on a line");
    if (!can_sample) return;
    settings.heading(app::kSamplingHeading);
    settings.add("checkpoint FILE", &checkpoint_, "Save the run here, and resume it if it exists");
  }

  int run_once(bool is_silent, io::Output& out) const {
    Diagnostics said;
    std::size_t printed = 0;
    const auto say_what_is_new = [&] {
      for (; printed < said.size() && !is_silent; ++printed) say(said[printed]);
    };
    const io::SpotLine line = request_.load(said);
    say_what_is_new();  // before a run that may be long

    const AttendedRun front_end(checkpoint_.value_or(""));
    app::Reply reply(front_end, out, said);
    request_.respond(line, reply);
    if (checkpoint_ && std::ranges::count(said, "interrupted", &Diagnostic::code) > 0)
      said.push_back(Diagnostic::note("resume", "run the same command again to go on"));
    say_what_is_new();
    return kSuccess;
  }

  int run_lines(const std::string& path, const app::Arguments& arguments, io::Output& out) const {
    Diagnostics of_options;
    std::optional<io::SpotLineReader> spots;
    if (request_.command().takes_spots()) spots.emplace(request_.reading(), of_options);
    std::ranges::for_each(of_options, say);

    const CommandFrontEnd front_end;
    const auto answer_line = [&](std::string_view text, io::Output& result, Diagnostics& said) {
      app::Reply reply(front_end, result, said);
      if (spots) return request_.respond(spots->read(text, said), reply);
      app::Arguments all = arguments;
      std::ranges::move(app::arguments_in(text, request_.command()), back_inserter(all));
      find_files(all);
      app::refuse_if(reads_standard_input(all), "a line cannot read standard input");
      app::Request request(request_.command());
      request.settle(std::move(all), "json", false);
      app::refuse_if(request.format() != "json",
                     "a line is answered in JSON, and in no other `format`");
      request.respond(request.load(said), reply);
    };
    return run_batch(path, answer_line, out);
  }

  app::Request request_;
  bool batch_ = false;
  std::optional<std::string> checkpoint_;
};

}  // namespace

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const app::Command& command : app::all_commands())
    commands.push_back(std::make_unique<SpotCommand>(command));
  commands.push_back(validate_command());
  commands.push_back(bench_command());
  return commands;
}

}  // namespace payjump::cli
