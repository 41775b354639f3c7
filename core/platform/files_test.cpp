#include "core/platform/files.hpp"

#include <gtest/gtest.h>

#include "testing/scratch.hpp"

namespace payjump::core {
namespace {

TEST(FileLock, OutlastsReplacingTheFileUnderAnyOfItsNames) {
  const ScratchFolder folder;
  const std::string path = folder / "run";
  {
    const FileLock first(path);
    EXPECT_EQ(first.state(), LockState::held);
    replace_file(path, {"saved"});
    for (const char* name : {"run", "./run"}) {
      EXPECT_EQ(FileLock(folder / name).state(), LockState::taken_by_another) << name;
    }
  }
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "run.lock"));
  EXPECT_EQ(FileLock(path).state(), LockState::held);
}

TEST(FileLock, LeavesAFileOfItsNameThatHoldsSomething) {
  const ScratchFolder folder;
  replace_file(folder / "run.lock", {"mine"});
  EXPECT_EQ(FileLock(folder / "run").state(), LockState::held);
  EXPECT_EQ(std::filesystem::file_size(folder.path() / "run.lock"), 4);
}

}  // namespace
}  // namespace payjump::core
