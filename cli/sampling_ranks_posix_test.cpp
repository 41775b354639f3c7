#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "testing/sampling_command.hpp"

namespace payjump::cli {
namespace {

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

/// Two ranks on the loopback interface.
class SamplingOnRanks : public SamplingCommand {
 protected:
  void SetUp() override {
#ifndef PAYJUMP_MPI_MODULE
    GTEST_SKIP() << "built without MPI";
#else
    // mpirun refuses root, and the user who stands in may not be able to reach the build.
    std::filesystem::permissions(folder_.path(), std::filesystem::perms::all);
    std::filesystem::copy(PAYJUMP_COMMAND, folder_ / "payjump");
    std::filesystem::copy(PAYJUMP_MPI_MODULE, folder_.path());
#endif
  }

  [[nodiscard]] Finished run_ranks(const CommandLine& first, const CommandLine& second) const {
    std::string line = "cd '" + folder_.path().string() + "' && HOME=$PWD TMPDIR=$PWD ";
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
