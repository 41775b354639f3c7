#include <gtest/gtest.h>

#include <fstream>

#include "core/platform/memory.hpp"
#include "testing/scratch.hpp"

namespace payjump::core {
namespace {

class CgroupLimit : public testing::Test {
 protected:
  void put(const std::string& path, const std::string& text) const {
    std::filesystem::create_directories((root_.path() / path).parent_path());
    std::ofstream(root_.path() / path) << text;
  }

  const ScratchFolder root_;
};

TEST_F(CgroupLimit, IsTheLeastOnTheWayDownToThisProcess) {
  put("proc/self/cgroup", "0::/jobs/job:7/step\n");
  put("sys/fs/cgroup/jobs/job:7/step/memory.max", "max\n");
  EXPECT_EQ(cgroup_memory_limit(root_.path()), std::nullopt);
  put("sys/fs/cgroup/memory.max", "9000\n");
  put("sys/fs/cgroup/jobs/job:7/memory.max", "2000\n");
  put("sys/fs/cgroup/jobs/other/memory.max", "1000\n");
  EXPECT_EQ(cgroup_memory_limit(root_.path()), 2000);
}

TEST_F(CgroupLimit, IsFoundInVersion1AndInAContainerThatMountsOnlyItsOwnGroup) {
  put("proc/self/cgroup", "5:cpu,cpuacct:/a\n4:memory:/docker/b\n0::/\n");
  put("sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n");
  EXPECT_EQ(cgroup_memory_limit(root_.path()), 5000);
  put("sys/fs/cgroup/memory/docker/b/memory.limit_in_bytes", "3000\n");
  EXPECT_EQ(cgroup_memory_limit(root_.path()), 3000);
}

}  // namespace
}  // namespace payjump::core
