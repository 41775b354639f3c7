#pragma once

#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "testing/scratch.hpp"

// For tests: runs the built command as a user would.

namespace payjump::cli {

using CommandLine = std::vector<std::string>;

/// Starts the command on these standard input, output and error, and closes them here.
inline pid_t start_payjump(CommandLine arguments, std::array<int, 3> streams) {
  arguments.insert(arguments.begin(), PAYJUMP_COMMAND);
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t index = 0; index < arguments.size(); ++index)
    words[index] = arguments[index].data();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int index = 0; index < 3; ++index) {
    posix_spawn_file_actions_adddup2(&actions, streams[index], index);
  }
  pid_t child = 0;
  EXPECT_EQ(posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ), 0);
  posix_spawn_file_actions_destroy(&actions);
  for (const int stream : streams) ::close(stream);
  return child;
}

/// Waits for it. A signal gives 128 and its number, as in a shell.
inline int exit_status(pid_t child) {
  int status = 0;
  ::waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

inline int opened(const std::string& path) { return ::open(path.c_str(), O_RDWR | O_CLOEXEC); }

struct Finished {
  int status = 0;
  std::string out;
  std::string err;

  friend std::ostream& operator<<(std::ostream& stream, const Finished& run) {
    return stream << "status " << run.status << "\nout: " << run.out << "\nerr: " << run.err;
  }
};

inline Finished run_payjump(const CommandLine& arguments, const std::string& input = "") {
  const ScratchFile in(input);
  const ScratchFile out;
  const ScratchFile err;
  const int status = exit_status(
      start_payjump(arguments, {opened(in.path()), opened(out.path()), opened(err.path())}));
  return {status, out.text(), err.text()};
}

/// Exit status 2, no result, and a message that holds these words.
inline testing::Matcher<Finished> IsRefusal(const std::string& words) {
  return testing::FieldsAre(2, "", testing::HasSubstr(words));
}

inline std::string example_spot(const std::string& name) {
  return PAYJUMP_SOURCE_DIR "/data/" + name;
}

}  // namespace payjump::cli
