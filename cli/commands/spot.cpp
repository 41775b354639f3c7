#include "cli/commands/commands.hpp"
#include "cli/commands/spot_command.hpp"
#include "io/read/formats/spot_json.hpp"
#include "io/report/spot_report.hpp"

namespace payjump::cli {
namespace {

class ShowSpotCommand final : public SpotCommand {
 public:
  [[nodiscard]] CommandHelp help() const override {
    return {"spot",
            "Show what was read, or save it as a JSON spot",
            {"payjump spot --stacks chips.csv --payouts lobby.txt",
             "payjump spot --stacks chips.csv --payouts lobby.txt --format json > spot.json",
             "payjump spot --payouts '1st 50%, 2nd 30%, 3rd 20%' --prize-pool 2000",
             "payjump spot --stacks hands.txt --hand 12"}};
  }

 private:
  void declare_own(OptionList& options) override {
    options.flag("--all", all_rows_, "Show every row, not only the top and bottom of a long table");
  }

  void check_options() const override {
    refuse_if(all_rows_ && format() != "table",
              "--all is for --format table; the other formats always hold every row");
  }

  [[nodiscard]] io::SpotUse use() const override { return io::SpotUse::show; }

  // Not Reply::send, which would add keys that a spot does not have.
  void answer(const io::SpotLine& line, const Reply& reply) const override {
    if (reply.format == "json") {
      io::write_spot_json(reply.out, line.spot);
    } else if (reply.format == "csv") {
      Reply::mention_generated(line.spot);
      io::write_spot_csv(reply.out, line.spot);
    } else {
      io::write_spot_table(reply.out, line.spot, all_rows_);
    }
  }

  bool all_rows_ = false;
};

}  // namespace

std::unique_ptr<Command> spot_command() { return std::make_unique<ShowSpotCommand>(); }

}  // namespace payjump::cli
