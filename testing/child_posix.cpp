#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

#include "testing/child.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): not so on macOS

namespace payjump {

Child start_program(const CommandLine& words, std::array<int, 3> streams) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index)
    pointers[index] = const_cast<char*>(words[index].c_str());

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int index = 0; index < 3; ++index)
    posix_spawn_file_actions_adddup2(&actions, streams[index], index);
  pid_t child = 0;
  const int failure = posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  for (const int stream : streams) ::close(stream);
  if (failure != 0) throw std::runtime_error("cannot start " + words[0]);
  return child;
}

int exit_status(Child child) {
  int status = 0;
  ::waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void kill_outright(Child child) { ::kill(child, SIGKILL); }

int opened(const std::string& path) { return ::open(path.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC); }

std::array<int, 2> new_pipe() {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

std::string line_from(int descriptor) {
  std::string line;
  pollfd readable{descriptor, POLLIN, 0};
  for (char byte = 0; byte != '\n' && ::poll(&readable, 1, 60'000) > 0; line += byte) {
    if (::read(descriptor, &byte, 1) != 1) break;
  }
  return line;
}

}  // namespace payjump
