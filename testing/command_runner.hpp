#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "testing/child.hpp"
#include "testing/scratch.hpp"

// For tests: runs the built command as a user would.

namespace payjump::cli {

inline Child start_payjump(CommandLine arguments, std::array<int, 3> streams) {
  arguments.insert(arguments.begin(), PAYJUMP_COMMAND);
  return start_program(arguments, streams);
}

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
