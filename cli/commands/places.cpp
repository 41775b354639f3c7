#include <payjump/places.hpp>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/commands/field_command.hpp"
#include "io/report/places_report.hpp"

namespace payjump::cli {
namespace {

class PlacesCommand final : public FieldCommand {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"places",
            "Each player's chance of each place, and of cashing",
            {"payjump places --stacks 5000,3000,2000,1000 --payouts 50,30,20",
             "payjump places spot.json --top 3", "payjump places spot.json --format csv"}};
  }

 private:
  static constexpr std::size_t kPlacesOnScreen = 10;

  void declare_own(OptionList& options) override {
    options.count("--top K", top_, "Only the first K places (default all; in a table, 10)", 1);
    FieldCommand::declare_own(options);
  }

  [[nodiscard]] io::SpotUse use() const override { return io::SpotUse::prizes; }

  void answer(const io::SpotLine& line, const Reply& reply) const override {
    const Field field = io::whole_field(line.spot);
    const Payouts payouts(line.spot.payouts);
    const std::size_t top = top_.value_or(format() == "table" ? kPlacesOnScreen : field.players());
    io::PlacesReport report{.spot = line.spot, .stacks = field.stacks(), .all_rows = all_rows()};

    if (samples()) {
      auto result = in_batch() ? sample_places(field, payouts, top, sampling_request().options)
                               : run_sampled_places(field, payouts, top, sampling_request());
      if (!result) return;
      report.provenance = result->summary;
      report.top = result->top;
      report.chances = {std::move(result->values), std::move(result->in_the_money)};
      report.standard_errors = {std::move(result->standard_errors),
                                std::move(result->in_the_money_errors)};
    } else {
      PlaceProbabilities result = place_probabilities(field, payouts, top, solver_options());
      report.provenance = io::MethodRun{result.method, result.tolerance};
      report.top = result.top;
      report.chances = {std::move(result.values), std::move(result.in_the_money)};
    }
    reply.send(report);
  }

  std::optional<std::uint64_t> top_;
};

}  // namespace

std::unique_ptr<Command> places_command() { return std::make_unique<PlacesCommand>(); }

}  // namespace payjump::cli
