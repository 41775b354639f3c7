#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "testing/pattern_matcher.hpp"
#include "testing/sampling_command.hpp"

namespace payjump::cli {
namespace {

using testing::HasSubstr;

class OnATerminal : public SamplingCommand {
 protected:
  ~OnATerminal() override { ::close(terminal_); }

  void SetUp() override {
    if (terminal_ < 0 || ::grantpt(terminal_) != 0 || ::unlockpt(terminal_) != 0)
      GTEST_SKIP() << "there are no pseudo-terminals";
  }

  [[nodiscard]] int screen() const { return opened(::ptsname(terminal_)); }

  /// Presses Ctrl-C once there is a progress bar, and gives all that was shown.
  [[nodiscard]] std::string interrupt(Child child) const {
    std::string shown;
    for (char letter = 0; ::read(terminal_, &letter, 1) == 1;) {
      shown += letter;
      if (shown.ends_with(" left") && shown.find('%') == shown.rfind('%')) ::kill(child, SIGINT);
    }
    EXPECT_EQ(exit_status(child), 0);
    return shown;
  }

  const int terminal_ = ::posix_openpt(O_RDWR | O_NOCTTY);
};

TEST_F(OnATerminal, BubbleFactorsAreShadedIfItAllows) {
  const CommandLine bubble{"bubble", example_spot("bubble.json")};
  const auto first_row = [&] {
    const Child child = start_payjump(bubble, {opened(in_.path()), screen(), opened(err_.path())});
    std::vector<std::string> lines;
    do lines.push_back(line_from(terminal_));
    while (!lines.back().empty());
    exit_status(child);
    return lines.at(4);
  };
  ::setenv("TERM", "xterm-256color", 1);
  ::setenv("NO_COLOR", "1", 1);
  EXPECT_THAT(first_row(), AllOf(HasSubstr("Ana"), Not(HasSubstr("\x1b"))));
  ::unsetenv("NO_COLOR");
  EXPECT_THAT(first_row(), AllOf(HasSubstr("Ana"), HasSubstr("\x1b[")));
  EXPECT_THAT(run_payjump(bubble).out, Not(HasSubstr("\x1b")));
}

TEST_F(OnATerminal, SamplingShowsItsProgress) {
  EXPECT_THAT(interrupt(start_endless_run(screen())),
              HasPattern("% +[0-2]:[0-9]+ left[\\s\\S]*\r +\rpayjump"));
}

TEST_F(OnATerminal, CtrlCGivesWhatPushFoldReached) {
  const Child child = start_payjump({"pushfold", "--stacks", "900,700,500", "--payouts", "65,35",
                                     "--blinds", "50/100", "--accuracy", "1e-6"},
                                    {opened(in_.path()), opened(out_.path()), screen()});
  EXPECT_THAT(interrupt(child), HasSubstr("stopped before it reached"));
  EXPECT_THAT(out_.text(), HasSubstr("Exploitability"));
}

TEST_F(SamplingCommand, InterruptedReportsWhatItHas) {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::filesystem::remove(checkpoint_);
    std::filesystem::resize_file(out_.path(), 0);
    const Child child = start_endless_run(opened(err_.path()));
    await_change_from("");
    ::kill(child, signal);
    const Finished run{exit_status(child), out_.text(), err_.text()};
    EXPECT_THAT(run.out, testing::HasSubstr("\"interrupted\""));
    EXPECT_THAT(run.err, testing::HasSubstr("interrupted after"));
    EXPECT_EQ(numbers_of(run), unbroken(numbers_of(run)["samples"]));
  }
}

}  // namespace
}  // namespace payjump::cli
