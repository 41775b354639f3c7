#include "testing/sampling_command.hpp"

namespace payjump::cli {
namespace {

TEST_F(SamplingCommand, KilledOutrightResumesToTheBitsOfAnUnbrokenRun) {
  const Child child = start_endless_run(opened(err_.path()));
  await_change_from(await_change_from(""));
  kill_outright(child);
  EXPECT_EQ(exit_status(child), kKilled);
  EXPECT_EQ(out_.text() + err_.text(), "");  // and no progress bar, which was due by now

  EXPECT_THAT(run_payjump(sampling("equity", {"--samples", "1", "--checkpoint", checkpoint_})),
              IsRefusal("more than the 1 asked for"));
  const auto resumed = numbers_of(
      run_payjump(sampling("equity", {"--time-limit", "0.01", "--checkpoint", checkpoint_})));
  EXPECT_EQ(resumed, unbroken(resumed["samples"]));
}

TEST_F(SamplingCommand, RefusesASecondRunOnOneCheckpoint) {
  const Child first = start_endless_run(opened(err_.path()));
  await_change_from("");
  const auto second = sampling("equity", {"--time-limit", "0.01", "--checkpoint", checkpoint_});
  EXPECT_THAT(run_payjump(second), IsRefusal("in use by another run"));
  kill_outright(first);
  exit_status(first);
  EXPECT_EQ(run_payjump(second).status, 0) << "a run that was killed holds no lock";
  EXPECT_FALSE(std::filesystem::exists(folder_.path() / "run.lock"));
}

TEST_F(SamplingCommand, RefusesAndKeepsACheckpointThatIsDamagedOrAnotherRuns) {
  const CommandLine options{"--samples", "40000", "--checkpoint", checkpoint_};
  ASSERT_EQ(run_payjump(sampling("equity", options)).status, 0);
  const std::string whole = saved();
  CommandLine other_spot = sampling("equity", options);
  other_spot[2] = "50,30,0,15,6";
  EXPECT_THAT(run_payjump(other_spot), IsRefusal("another spot's"));
  EXPECT_THAT(run_payjump(sampling("places", options)), IsRefusal("holds equities"));
  EXPECT_EQ(saved(), whole);

  std::filesystem::resize_file(folder_.path() / "run", 100);
  EXPECT_THAT(run_payjump(sampling("equity", options)), IsRefusal("damaged"));
  EXPECT_EQ(saved(), whole.substr(0, 100));
}

TEST_F(SamplingCommand, RefusesAtOnceACheckpointThatItCouldNotSave) {
  EXPECT_THAT(run_payjump(sampling("equity", {"--checkpoint", folder_ / "missing/run"})),
              IsRefusal("cannot write"));
}

TEST_F(SamplingCommand, WarnsOfATargetThatItDidNotMeet) {
  const auto run = run_payjump(sampling("equity", {"--target-error", "1e-6", "--samples", "100"}));
  EXPECT_THAT(run, testing::FieldsAre(0, testing::_, testing::HasSubstr("--target-error")));
}

// The files were saved by release 1.0.0 after 32,768 samples. Never make them again.
TEST_F(SamplingCommand, GoesOnFromCheckpointsOfVersion1) {
  for (const std::string command : {"equity", "places"}) {
    const std::string name = "v1-" + command + "-plain.bin";
    SCOPED_TRACE(name);
    core::replace_file(checkpoint_,
                       {bytes_in(PAYJUMP_SOURCE_DIR "/io/checkpoint/released/" + name)});
    CommandLine line = sampling(command, {"--estimator", "plain", "--samples", "50000"});
    const auto fresh = numbers_of(run_payjump(line)).flatten();
    line.insert(line.end(), {"--checkpoint", checkpoint_});
    const auto resumed = numbers_of(run_payjump(line)).flatten();
    for (const auto& [key, value] : fresh.items()) {
      if (!value.is_number()) continue;
      EXPECT_NEAR(resumed.at(key).get<double>(), value.get<double>(), 1e-7 * value.get<double>());
    }
    line[line.size() - 3] = "1";
    EXPECT_THAT(run_payjump(line), IsRefusal("holds 32768 samples"));
  }
}

// That release's samples had no control variates, so they stay noisier than those that follow.
TEST_F(SamplingCommand, GoesOnFromAConditionalCheckpointOfVersion1) {
  core::replace_file(checkpoint_, {bytes_in(PAYJUMP_SOURCE_DIR
                                            "/io/checkpoint/released/v1-equity-conditional.bin")});
  const auto first_seat_after = [&](const std::string& samples) {
    const auto result = numbers_of(
        run_payjump(sampling("equity", {"--samples", samples, "--checkpoint", checkpoint_})));
    return std::pair<double, double>(result.at("equities")[0], result.at("standard_errors")[0]);
  };
  EXPECT_THAT(first_seat_after("32768"),
              testing::Pair(testing::DoubleNear(41.36626472872295, 1e-12),
                            testing::DoubleNear(0.06582, 1e-5)));
  const auto [equity, error] = first_seat_after("1e6");
  EXPECT_NEAR(equity, 41.32158, 4 * error);
  EXPECT_LT(error, 0.006);
}

}  // namespace
}  // namespace payjump::cli
