#include "analysis/hand/risk.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/table_command.hpp"
#include "io/report/bubble_report.hpp"
#include "io/report/call_report.hpp"

namespace payjump::cli {
namespace {

class BubbleCommand final : public TableCommand {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"bubble",
            "A table's bubble factors, or the equity that a call needs",
            {"payjump bubble --stacks 9000,5000,3000,1000 --payouts 50,30,20",
             "payjump bubble field.json --seats 1,4,7",
             "payjump bubble table.json --players-left 151 --average-stack 60000",
             "payjump bubble spot.json --hero 2 --villain 1 --pot 5500 --call 4500"}};
  }

 private:
  void declare_own(OptionList& options) override {
    options.text("--seats LIST", seats_, "The table's 2 to 10 seats, by number or name, as 1,4,7");
    TableCommand::declare_own(options);
    options.heading("One call, where the spot's stacks are those behind");
    options.text("--hero SEAT", hero_, "Who must call or fold");
    options.text("--villain SEAT", villain_, "Who has bet");
    declare_amount(options, "--pot CHIPS", pot_, "The pot, with the bet faced in it");
    declare_amount(options, "--call CHIPS", call_, "What the hero must put in");
  }

  void check_options() const override {
    TableCommand::check_options();
    const bool any = hero_ || villain_ || pot_ || call_;
    const bool all = hero_ && villain_ && pot_ && call_;
    refuse_if(any && !all, "pricing a call needs all of --hero, --villain, --pot and --call");
    refuse_if(any && seats_, "--seats is for the matrix; a call needs only --hero and --villain");
  }

  [[nodiscard]] double pot() const override { return pot_.value_or(0); }

  void answer(const io::SpotLine& line, const Reply& reply) const override {
    if (call_) {
      reply.send(call_report(line.spot, reply.warnings));
    } else {
      reply.send(matrix_report(line.spot, reply.warnings));
    }
  }

  [[nodiscard]] io::BubbleReport matrix_report(const io::Spot& spot, io::Warnings& warnings) const {
    const Seats seats = table_seats(spot, seats_);
    const analysis::ValuedTable table = table_for(spot, seats, warnings);
    io::BubbleReport report{spot, seats, table.evaluate(table.seats()), bubble_factors(table), {}};
    if (!spot.bounties.empty()) report.for_prizes_alone = bubble_factors(table.without_bounties());
    return report;
  }

  [[nodiscard]] io::CallReport call_report(const io::Spot& spot, io::Warnings& warnings) const {
    const Seats seats{seat_named(spot, *hero_, "--hero"), seat_named(spot, *villain_, "--villain")};
    refuse_if(seats[0] == seats[1], "--hero and --villain are the same seat");
    const analysis::Call call{spot.stacks[seats[0]], spot.stacks[seats[1]], *pot_, *call_};
    analysis::check_call(call);
    return {spot, seats, call, analysis::price_call(table_for(spot, seats, warnings), call)};
  }

  std::optional<std::string> seats_;
  std::optional<std::string> hero_;
  std::optional<std::string> villain_;
  std::optional<double> pot_;
  std::optional<double> call_;
};

}  // namespace

std::unique_ptr<Command> bubble_command() { return std::make_unique<BubbleCommand>(); }

}  // namespace payjump::cli
