#include <gtest/gtest.h>

#include "core/platform/files.hpp"
#include "testing/scratch.hpp"

namespace payjump::core {
namespace {

TEST(FileLock, FollowsLinks) {
  const ScratchFolder folder;
  replace_file(folder / "run", {"saved"});
  std::filesystem::create_symlink(folder / "run", folder / "link");
  const FileLock first(folder / "run");
  EXPECT_EQ(FileLock(folder / "link").state(), LockState::taken_by_another);
}

TEST(ReplaceFile, KeepsItsLinkAndPermissionsAndSparesAReader) {
  namespace fs = std::filesystem;
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  const ScratchFolder folder;
  replace_file(folder / "run", {"old"});
  std::ifstream opened_before(folder / "run");
  fs::permissions(folder / "run", kPrivate);
  fs::create_symlink(folder / "run", folder / "link");

  replace_file(folder / "link", {"new", "er"});
  EXPECT_EQ(std::string(std::istreambuf_iterator<char>(opened_before), {}), "old");
  EXPECT_EQ(bytes_in(folder / "run"), "newer");
  EXPECT_EQ(fs::status(folder / "run").permissions(), kPrivate);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

}  // namespace
}  // namespace payjump::core
