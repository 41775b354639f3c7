#include <payjump/deal.hpp>

#include "cli/commands/commands.hpp"
#include "cli/commands/spot_command.hpp"
#include "core/numeric/decimal.hpp"
#include "io/read/values/number_column.hpp"
#include "io/report/deal_report.hpp"

namespace payjump::cli {
namespace {

class DealCommand final : public SpotCommand {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"deal",
            "Split the prizes left by ICM, chips, saver or evenly, to the cent",
            {"payjump deal --stacks 5000,3000,2000 --payouts 500,300,200",
             "payjump deal --stacks chips.csv --payouts lobby.txt --leave 10% --unit 5",
             "payjump deal spot.json --leave 1000 --format csv"}};
  }

 private:
  void declare_own(OptionList& options) override {
    options.text("--leave AMOUNT|PERCENT", leave_,
                 "Money kept to play for, off first prize; a percentage is of the prizes left");
    declare_amount(options, "--unit AMOUNT", unit_, "Pay whole multiples of this (default 0.01)");
    options.flag("--all", all_rows_,
                 "Show every player, not only the top and bottom of a long table");
  }

  void check_options() const override {
    refuse_if(all_rows_ && format() != "table",
              "--all is for --format table; the other formats always hold every player");
    refuse_if(unit_ == 0, "--unit is 0, but it must be above 0");
    static_cast<void>(
        left_to_play_for(0));  // a bad value is refused once, not on each line of a batch
  }

  [[nodiscard]] io::SpotUse use() const override { return io::SpotUse::prizes; }

  [[nodiscard]] double left_to_play_for(double pool) const {
    if (!leave_) return 0;
    io::Measure measure{};
    const double value =
        io::amount_in_option("--leave", *leave_, spot_options().reading.decimal, &measure);
    return measure == io::Measure::percent ? core::without_noise(value * pool / 100) : value;
  }

  void answer(const io::SpotLine& line, const Reply& reply) const override {
    const Field field = io::whole_field(line.spot);
    const Payouts payouts(line.spot.payouts);
    const DealTerms terms{left_to_play_for(prizes_left(field, payouts)),
                          unit_.value_or(DealTerms().unit)};
    io::DealReport report{line.spot, field, terms, {}, all_rows_};
    for (std::size_t rule = 0; rule < io::kDealRules.size(); ++rule)
      report.deals[rule] = deal(field, payouts, io::kDealRules[rule], terms);

    io::Warnings warnings = reply.warnings;
    for (const std::string& warning : report.warnings()) {
      if (!in_batch()) warn(warning);
      warnings.push_back(warning);
    }
    if (reply.format == "csv") {  // which has no room for them
      for (const std::string& note : report.notes()) complain(note);
    }
    Reply{reply.out, reply.format, warnings}.send(report);
  }

  std::optional<std::string> leave_;
  std::optional<double> unit_;
  bool all_rows_ = false;
};

}  // namespace

std::unique_ptr<Command> deal_command() { return std::make_unique<DealCommand>(); }

}  // namespace payjump::cli
