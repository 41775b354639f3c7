#include <payjump/equities.hpp>
#include <utility>

#include "analysis/spot/spot.hpp"
#include "io/report/equity_report.hpp"
#include "io/request/field_request.hpp"
#include "io/request/requests.hpp"

namespace payjump::io {
namespace {

class EquityRequest final : public FieldRequest {
 public:
  [[nodiscard]] About about() const override {
    return {"equity",
            "What each player's stack is worth",
            {"payjump equity --stacks 5000,3000,2000 --payouts 500,300,200",
             "payjump equity --stacks chips.csv --payouts lobby.txt --format csv",
             "payjump equity table.json --players-left 500 --average-stack 52000",
             "payjump equity spot.json --method montecarlo --samples 1e7",
             "payjump equity --batch spots.jsonl"}};
  }

 private:
  void answer(const SpotLine& line, Reply& reply) const override {
    const Field field = whole_field(line.spot);
    const Payouts payouts(line.spot.payouts);
    EquityReport report{.spot = line.spot, .stacks = field.stacks(), .all_rows = all_rows()};
    report.values.bounties = analysis::bounty_part(line.spot, field);

    if (samples()) {
      auto result = reply.front_end.sample_equities(field, payouts, sampling_options());
      if (!result) return;
      report.provenance = result->summary;
      report.values.prizes = std::move(result->values);
      report.standard_errors = std::move(result->standard_errors);
    } else {
      Equities result = equities(field, payouts, solver_options());
      report.provenance = MethodRun{result.method, result.tolerance};
      report.values.prizes = std::move(result.values);
    }
    reply.send(report);
  }
};

}  // namespace

std::unique_ptr<Request> equity_request() { return std::make_unique<EquityRequest>(); }

}  // namespace payjump::io
