#pragma once

#include <chrono>
#include <nlohmann/json.hpp>
#include <thread>

#include "testing/command_runner.hpp"

namespace payjump::cli {

/// For tests of sampling runs, with a checkpoint in a folder of their own.
class SamplingCommand : public testing::Test {
 protected:
  static CommandLine sampling(const std::string& command, const CommandLine& more) {
    CommandLine line{command,    "--stacks", "50,30,0,15,5", "--payouts",
                     "60,30,10", "--method", "montecarlo",   "--seed",
                     "7",        "--format", "json"};
    line.insert(line.end(), more.begin(), more.end());
    return line;
  }

  /// What a run printed, less why it stopped.
  static nlohmann::json numbers_of(const Finished& run) {
    EXPECT_EQ(run.status, 0) << run;
    auto result = nlohmann::json::parse(run.out);
    result.erase("stopped_by");
    result.erase("warnings");
    return result;
  }

  static nlohmann::json unbroken(const nlohmann::json& samples) {
    return numbers_of(run_payjump(sampling("equity", {"--samples", samples.dump()})));
  }

  [[nodiscard]] std::string saved() const { return bytes_in(checkpoint_); }

  [[nodiscard]] Child start_endless_run(int errors) const {
    const auto line =
        sampling("equity", {"--time-limit", "120", "--threads", "1", "--checkpoint", checkpoint_});
    return start_payjump(line, {opened(in_.path()), opened(out_.path()), errors});
  }

  /// Waits until the checkpoint is other than `bytes`, and returns it.
  std::string await_change_from(const std::string& bytes) const {
    for (int tries = 0; tries < 6000 && saved() == bytes; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return saved();
  }

  const ScratchFolder folder_;
  const std::string checkpoint_ = folder_ / "run";
  const ScratchFile in_;
  const ScratchFile out_;
  const ScratchFile err_;
};

}  // namespace payjump::cli
