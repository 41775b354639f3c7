#include <chrono>
#include <csignal>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <thread>

#include "testing/command_runner.hpp"

namespace payjump::cli {
namespace {

class SamplingCommand : public testing::Test {
 protected:
  SamplingCommand() { std::filesystem::create_directory(folder_); }
  ~SamplingCommand() override { std::filesystem::remove_all(folder_); }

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

  [[nodiscard]] std::string saved() const {
    std::ostringstream bytes;
    bytes << std::ifstream(checkpoint_, std::ios::binary).rdbuf();
    return bytes.str();
  }

  [[nodiscard]] pid_t start_endless_run(int errors) const {
    const auto line =
        sampling("equity", {"--time-limit", "120", "--threads", "1", "--checkpoint", checkpoint_});
    return start_payjump(line, {opened("/dev/null"), opened(out_.path()), errors});
  }

  /// Waits until the checkpoint is other than `bytes`, and returns it.
  std::string await_change_from(const std::string& bytes) const {
    for (int tries = 0; tries < 6000 && saved() == bytes; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return saved();
  }

  const std::filesystem::path folder_ =
      testing::TempDir() + "payjump-sampling-" + std::to_string(::getpid());
  const std::string checkpoint_ = folder_ / "run";
  const ScratchFile out_;
  const ScratchFile err_;
};

TEST_F(SamplingCommand, KilledOutrightResumesToTheBitsOfAnUnbrokenRun) {
  const pid_t child = start_endless_run(opened(err_.path()));
  await_change_from(await_change_from(""));
  ::kill(child, SIGKILL);
  EXPECT_EQ(exit_status(child), 128 + SIGKILL);
  EXPECT_EQ(out_.text() + err_.text(), "");  // and no progress bar, which was due by now

  EXPECT_THAT(run_payjump(sampling("equity", {"--samples", "1", "--checkpoint", checkpoint_})),
              IsRefusal("more than the 1 asked for"));
  const auto resumed = numbers_of(
      run_payjump(sampling("equity", {"--time-limit", "0.01", "--checkpoint", checkpoint_})));
  EXPECT_EQ(resumed, unbroken(resumed["samples"]));
}

TEST_F(SamplingCommand, RefusesASecondRunOnOneCheckpoint) {
  const pid_t first = start_endless_run(opened("/dev/null"));
  await_change_from("");
  const auto second = sampling("equity", {"--time-limit", "0.01", "--checkpoint", checkpoint_});
  EXPECT_THAT(run_payjump(second), IsRefusal("in use by another run"));
  ::kill(first, SIGKILL);
  exit_status(first);
  EXPECT_EQ(run_payjump(second).status, 0) << "a run that was killed holds no lock";
  EXPECT_FALSE(std::filesystem::exists(checkpoint_ + ".lock"));
}

TEST_F(SamplingCommand, RefusesRanksThatItCannotJoin) {
  using Variables = std::vector<std::pair<const char*, const char*>>;
  const auto run_with = [&](const Variables& variables) {
    for (const auto& [name, value] : variables) ::setenv(name, value, 1);
    Finished run =
        run_payjump(sampling("equity", {"--samples", "10", "--checkpoint", checkpoint_}));
    for (const auto& variable : variables) ::unsetenv(variable.first);
    return run;
  };
  for (const Variables& launched :
       {Variables{{"SLURM_PROCID", "0"}, {"SLURM_STEP_NUM_TASKS", "2"}, {"PMIX_RANK", "0"}},
        Variables{{"SLURM_PROCID", "1"}, {"SLURM_NTASKS", "2"}}, Variables{{"PMIX_RANK", "3"}},
        Variables{{"PMI_RANK", "0"}, {"PMI_SIZE", "4"}}}) {
    EXPECT_THAT(run_with(launched), IsRefusal("the same samples alone")) << launched[0].first;
    EXPECT_EQ(saved(), "");
  }
  // A batch script is one process, and so is mpirun -n 1 inside a step.
  EXPECT_EQ(run_with({{"SLURM_PROCID", "0"}, {"SLURM_NTASKS", "8"}}).status, 0);
  EXPECT_EQ(run_with({{"PMI_SIZE", "1"}, {"SLURM_STEP_NUM_TASKS", "2"}}).status, 0);
}

TEST_F(SamplingCommand, InterruptedReportsWhatItHas) {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::filesystem::remove(checkpoint_);
    std::filesystem::resize_file(out_.path(), 0);
    const pid_t child = start_endless_run(opened(err_.path()));
    await_change_from("");
    ::kill(child, signal);
    const Finished run{exit_status(child), out_.text(), err_.text()};
    EXPECT_THAT(run.out, testing::HasSubstr("\"interrupted\""));
    EXPECT_THAT(run.err, testing::HasSubstr("interrupted after"));
    EXPECT_EQ(numbers_of(run), unbroken(numbers_of(run)["samples"]));
  }
}

TEST_F(SamplingCommand, ShowsItsProgressOnATerminal) {
  const int terminal = ::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (terminal < 0 || ::unlockpt(terminal) != 0) GTEST_SKIP() << "there are no pseudo-terminals";
  const pid_t child = start_endless_run(::open(::ptsname(terminal), O_RDWR | O_NOCTTY | O_CLOEXEC));
  std::string shown;
  for (char letter = 0; ::read(terminal, &letter, 1) == 1;) {
    shown += letter;
    if (shown.ends_with(" left") && shown.find('%') == shown.rfind('%')) ::kill(child, SIGINT);
  }
  ::close(terminal);
  EXPECT_EQ(exit_status(child), 0);
  EXPECT_THAT(shown, testing::ContainsRegex("% +[0-2]:[0-9]+ left.*\r +\rpayjump"));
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

  std::filesystem::resize_file(checkpoint_, 100);
  EXPECT_THAT(run_payjump(sampling("equity", options)), IsRefusal("damaged"));
  EXPECT_EQ(saved(), whole.substr(0, 100));
}

TEST_F(SamplingCommand, RefusesAtOnceACheckpointThatItCouldNotSave) {
  EXPECT_THAT(run_payjump(sampling("equity", {"--checkpoint", folder_ / "missing" / "run"})),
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
    std::filesystem::copy_file(PAYJUMP_SOURCE_DIR "/io/checkpoint/released/" + name, checkpoint_,
                               std::filesystem::copy_options::overwrite_existing);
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
  std::filesystem::copy_file(PAYJUMP_SOURCE_DIR "/io/checkpoint/released/v1-equity-conditional.bin",
                             checkpoint_, std::filesystem::copy_options::overwrite_existing);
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

/// Two ranks on the loopback interface.
class SamplingOnRanks : public SamplingCommand {
 protected:
  void SetUp() override {
#ifndef PAYJUMP_MPI_MODULE
    GTEST_SKIP() << "built without MPI";
#else
    // mpirun refuses root, and the user who stands in may not be able to reach the build.
    std::filesystem::permissions(folder_, std::filesystem::perms::all);
    std::filesystem::copy(PAYJUMP_COMMAND, folder_ / "payjump");
    std::filesystem::copy(PAYJUMP_MPI_MODULE, folder_);
#endif
  }

  [[nodiscard]] Finished run_ranks(const CommandLine& first, const CommandLine& second) const {
    std::string line = "cd '" + folder_.string() + "' && HOME=$PWD TMPDIR=$PWD ";
    line += "ASAN_OPTIONS=detect_leaks=0 ";  // Open MPI never frees its own tables
    if (::geteuid() == 0) line += "setpriv --reuid=65534 --regid=65534 --clear-groups ";
    line +=
        "mpirun --timeout 120 --oversubscribe --bind-to none --mca plm isolated --mca pml ob1 "
        "--mca btl self,tcp --mca btl_tcp_if_include lo --mca oob_tcp_if_include lo";
    const auto add_rank = [&](const CommandLine& words) {
      line += " -n 1 ./payjump";
      for (const std::string& word : words) line += " '" + word + "'";
    };
    add_rank(first);
    line += " :";
    add_rank(second);
    line += " </dev/null >'" + out_.path() + "' 2>'" + err_.path() + "'";
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
    return {WEXITSTATUS(status), out_.text(), err_.text()};
  }
};

TEST_F(SamplingOnRanks, PrintsOnceWhatOneProcessPrints) {
  for (const CommandLine& line : {sampling("equity", {"--samples", "300001"}),
                                  sampling("equity", {"--target-error", "0.002"}),
                                  sampling("places", {"--samples", "1000"})}) {
    EXPECT_THAT(run_ranks(line, line), testing::FieldsAre(0, run_payjump(line).out, testing::_));
  }
}

TEST_F(SamplingOnRanks, WarnsOnce) {
  CommandLine line = sampling("equity", {"--samples", "1000"});
  line[4] = "30,60,10";
  const std::string said = run_ranks(line, line).err;
  ASSERT_THAT(said, testing::HasSubstr("the ladder rises"));
  EXPECT_EQ(said.find("the ladder rises"), said.rfind("the ladder rises"));
}

TEST_F(SamplingOnRanks, SavesACheckpointThatOneProcessGoesOnFrom) {
  const CommandLine line = sampling("equity", {"--samples", "100000", "--checkpoint", checkpoint_});
  ASSERT_EQ(run_ranks(line, line).status, 0);
  ASSERT_NE(saved(), "");
  const auto longer = sampling("equity", {"--samples", "150000", "--checkpoint", checkpoint_});
  EXPECT_EQ(numbers_of(run_payjump(longer)), unbroken(150'000));
}

TEST_F(SamplingOnRanks, RefusesRanksWithDifferentSpots) {
  const CommandLine first = sampling("equity", {});
  CommandLine second = first;
  second[2] = "50,30,0,15,6";
  EXPECT_THAT(run_ranks(first, second), IsRefusal("rank 1 has a different spot"));
}

TEST_F(SamplingOnRanks, IsRefusedWithoutTheModule) {
  std::filesystem::remove(folder_ / "payjump_mpi.so");
  EXPECT_THAT(run_ranks(sampling("equity", {}), sampling("equity", {})), IsRefusal("without MPI"));
}

}  // namespace
}  // namespace payjump::cli
