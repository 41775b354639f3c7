#include <payjump/equities.hpp>
#include <utility>

#include "analysis/hand/bounty_pool.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/field_command.hpp"
#include "io/report/equity_report.hpp"

namespace payjump::cli {
namespace {

std::vector<double> bounty_part(const io::Spot& spot, const Field& field) {
  if (spot.bounties.empty()) return {};
  const Bounties bounties(spot.bounties, spot.others_bounty.value_or(0), spot.progressive.value());
  return analysis::bounty_equities(bounties, spot.stacks, spot.stacks_before,
                                   field.stacks().subspan(spot.stacks.size()));
}

class EquityCommand final : public FieldCommand {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"equity",
            "What each player's stack is worth",
            {"payjump equity --stacks 5000,3000,2000 --payouts 500,300,200",
             "payjump equity --stacks chips.csv --payouts lobby.txt --format csv",
             "payjump equity table.json --players-left 500 --average-stack 52000",
             "payjump equity spot.json --method montecarlo --samples 1e7",
             "payjump equity --batch spots.jsonl"}};
  }

 private:
  void answer(const io::SpotLine& line, const Reply& reply) const override {
    const Field field = io::whole_field(line.spot);
    const Payouts payouts(line.spot.payouts);
    io::EquityReport report{.spot = line.spot, .stacks = field.stacks(), .all_rows = all_rows()};
    report.values.bounties = bounty_part(line.spot, field);

    if (samples()) {
      auto result = in_batch() ? sample_equities(field, payouts, sampling_request().options)
                               : run_sampled_equities(field, payouts, sampling_request());
      if (!result) return;
      report.provenance = result->summary;
      report.values.prizes = std::move(result->values);
      report.standard_errors = std::move(result->standard_errors);
    } else {
      Equities result = equities(field, payouts, solver_options());
      report.provenance = io::MethodRun{result.method, result.tolerance};
      report.values.prizes = std::move(result.values);
    }
    reply.send(report);
  }
};

}  // namespace

std::unique_ptr<Command> equity_command() { return std::make_unique<EquityCommand>(); }

}  // namespace payjump::cli
