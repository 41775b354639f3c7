#include "core/platform/files.hpp"

#include <gtest/gtest.h>

#include "testing/scratch.hpp"

namespace payjump::core {
namespace {

TEST(FileLock, OutlastsReplacingTheFileAndFollowsLinks) {
  const ScratchFolder folder;
  const std::string path = folder.path() / "run";
  {
    const FileLock first(path);
    EXPECT_EQ(first.state(), FileLock::State::held);
    replace_file(path, {"saved"});
    std::filesystem::create_symlink(path, folder.path() / "link");
    for (const char* name : {"run", "./run", "link"}) {
      EXPECT_EQ(FileLock(folder.path() / name).state(), FileLock::State::taken_by_another) << name;
    }
  }
  EXPECT_FALSE(std::filesystem::exists(path + ".lock"));
  EXPECT_EQ(FileLock(path).state(), FileLock::State::held);
}

TEST(FileLock, LeavesAFileOfItsNameThatHoldsSomething) {
  const ScratchFolder folder;
  replace_file(folder.path() / "run.lock", {"mine"});
  EXPECT_EQ(FileLock(folder.path() / "run").state(), FileLock::State::held);
  EXPECT_EQ(std::filesystem::file_size(folder.path() / "run.lock"), 4);
}

}  // namespace
}  // namespace payjump::core
