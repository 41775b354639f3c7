#include <filesystem>

#include "cli/arguments/output_path.hpp"
#include "cli/commands/commands.hpp"
#include "cli/progress_bar.hpp"
#include "core/limits.hpp"
#include "core/platform/files.hpp"
#include "core/platform/parallel.hpp"
#include "core/wording.hpp"
#include "validation/harness/harness.hpp"
#include "validation/report/finding_writers.hpp"
#include "validation/report/html_report.hpp"

namespace payjump::cli {
namespace {

class ValidateCommand : public Command {
 public:
  [[nodiscard]] const app::About& about() const override { return about_; }

  void declare(app::Settings& settings) override {
    settings.add("file SPOTS", &spots_,
                 "Spots of your own to add, as JSON Lines; - for standard input");
    settings.add("suite", &suite_,
                 "Add real ladders, satellites, extreme stacks and fields of up to a million");
    settings.add("max_players N", &most_players_, "Leave out built-in spots with more players");
    settings
        .add("reference NAME", &reference_,
             "What the published tables' rows are measured against (default precise)")
        .choices = {"precise", "sampled"};

    settings.heading("Your own model");
    settings.add("export", &exports_,
                 "Write the published tables' spots, or the --suite's, with precise equities");
    settings.add("yours FILE", &yours_, "Score the equities on such lines, in place of all else");

    settings.heading("Sampling, with --reference sampled");
    settings.add("estimator NAME", &estimator_, "What to average (conditional unless given)")
        .choices = {"conditional", "plain"};
    settings.add("samples N", &samples_, "The tournaments to draw for each size of field").least =
        1;
    settings
        .add("as_precise_as N", &as_precise_as_,
             "Draw enough to know every player as well as N plain tournaments would")
        .least = 1;
    settings.add("seed N", &seed_, "The same seed gives the same result (default 0)");

    settings.heading("Running");
    settings.add("format FORMAT", &format_, "How to write the result, by default as a table")
        .choices = {"table", "csv", "json"};
    settings.add("report FILE", &report_, "Also write one HTML page, with tables and plots");
    settings.add("threads N", &threads_, "The most threads to use, which changes no digit").least =
        1;
  }

  int run(app::Arguments arguments, io::Output& out) override {
    app::Settings settings;
    declare(settings);
    settings.take(arguments);
    for (const char* name : {"estimator", "samples", "as_precise_as", "seed"}) {
      app::refuse_if(app::gives(arguments, name) && reference_ != "sampled",
                     app::in_message(name) + " needs --reference sampled");
    }
    app::refuse_if(samples_ && as_precise_as_, "give --samples or --as-precise-as, not both");
    for (const char* name : {"file", "suite", "max_players", "reference", "export"})
      app::refuse_if(yours_ && app::gives(arguments, name),
                     "--yours scores its own spots, so it takes no " + app::in_message(name));
    for (const char* name : {"file", "reference", "report"})
      app::refuse_if(exports_ && app::gives(arguments, name),
                     "--export takes no " + app::in_message(name));
    app::refuse_if(exports_ && format_ == "csv", "--export writes JSON Lines, not --format csv");
    if (exports_) {
      const auto spots = validation::built_in_spots({suite_, most_players_});
      core::within_threads(threads_, [&] { validation::write_spots(out, spots); });
      return kSuccess;
    }
    if (yours_) spots_ = yours_;
    check_report_path();
    std::vector<validation::Finding> findings;
    core::within_threads(threads_, [&] { findings = examine(); });
    app::refuse_if(findings.empty(), "--max-players leaves no spot to validate");

    if (format_ == "table") validation::write_findings_table(out, findings);
    if (format_ == "csv") validation::write_findings_csv(out, findings);
    if (format_ == "json") validation::write_findings_json(out, findings);
    out.flush();  // A long run's result must not be lost to a report that cannot be written.
    const std::vector<std::string> broken = validation::broken_promises(findings);
    for (const std::string& line : broken) complain(line);
    if (report_) io::write_text_file(*report_, validation::html_report(findings));
    return broken.empty() ? kSuccess : kFailure;
  }

 private:
  void check_report_path() const {
    check_output_path("--report", report_);
    std::error_code unknown;
    app::refuse_if(
        report_ && spots_ &&
            std::filesystem::equivalent(core::path_of(*spots_), core::path_of(*report_), unknown),
        "--report would overwrite the file of spots");
  }

  [[nodiscard]] std::optional<validation::SamplingPlan> sampling_plan(ProgressBar& bar) const {
    if (reference_ != "sampled") return std::nullopt;
    validation::SamplingPlan plan{{.samples = samples_, .seed = seed_}, as_precise_as_};
    if (!estimator_.empty()) plan.options.estimator = estimator_named(estimator_);
    plan.options.observer = [&bar](const SamplingProgress& progress) {
      bar.show(progress);
      return true;
    };
    plan.on_field = [&bar](std::size_t players) {
      bar.wipe();
      if (core::terminal_columns(stderr) > 0)
        complain("sampling " + core::counted(players, "player"));
    };
    return plan;
  }

  [[nodiscard]] std::vector<validation::Finding> examine() const {
    Diagnostics said;
    const auto own = spots_ ? validation::read_spot_file(*spots_, said, yours_.has_value())
                            : std::vector<validation::NamedSpot>();
    for (const Diagnostic& diagnostic : said) {
      if (diagnostic.kind == Diagnostic::Kind::warning) say(diagnostic);
    }
    if (yours_) return validation::examine_spots(own);

    const std::size_t most_players = most_players_.value_or(core::kMaxPlayers);
    ProgressBar bar;
    std::vector<validation::Finding> findings =
        validation::published_findings(most_players, sampling_plan(bar), report_.has_value());
    bar.wipe();
    if (suite_) {
      const std::vector<validation::Finding> suite = validation::suite_findings(most_players);
      findings.insert(findings.end(), suite.begin(), suite.end());
    }
    for (const validation::NamedSpot& spot : own)
      findings.push_back(validation::examine_spot(spot));
    return findings;
  }

  app::About about_{
      "validate",
      "Measure each method's error, beside HRC's published figures",
      {"payjump validate", "payjump validate --suite --report accuracy.html",
       "payjump validate --export > spots.jsonl", "payjump validate --yours answers.jsonl",
       "payjump validate my-spots.jsonl --format csv",
       "payjump validate --reference sampled --estimator plain --samples 1e6"}};
  std::optional<std::string> spots_;
  std::optional<std::string> yours_;
  bool exports_ = false;
  bool suite_ = false;
  std::optional<std::uint64_t> most_players_;
  std::string reference_ = "precise";
  std::string estimator_;
  std::optional<std::uint64_t> samples_;
  std::optional<std::uint64_t> as_precise_as_;
  std::uint64_t seed_ = 0;
  std::string format_ = "table";
  std::optional<std::string> report_;
  std::optional<std::uint64_t> threads_;
};

}  // namespace

std::unique_ptr<Command> validate_command() { return std::make_unique<ValidateCommand>(); }

}  // namespace payjump::cli
