#include "cli/commands/commands.hpp"
#include "cli/sweep/sweep.hpp"

namespace payjump::cli {
namespace {

class BenchCommand : public Command {
 public:
  [[nodiscard]] const app::About& about() const override { return about_; }

  void declare(app::Settings& settings) override { sweep_.declare(settings); }

  int run(app::Arguments arguments, io::Output& out) override {
    app::Settings settings;
    declare(settings);
    settings.take(arguments);
    sweep_.run(out);
    return kSuccess;
  }

 private:
  app::About about_{
      "bench",
      "Time this machine over a range of field sizes",
      {"payjump bench --players 9,1000,1e5 --paid 0.15",
       "payjump bench --methods auto,fast --threads 1,2 --json sweep.json --plot sweep.svg"}};
  Sweep sweep_;
};

}  // namespace

std::unique_ptr<Command> bench_command() { return std::make_unique<BenchCommand>(); }

}  // namespace payjump::cli
