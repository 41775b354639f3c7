#include <gmock/gmock.h>

#include <filesystem>

#include "core/platform/files.hpp"
#include "io/write/output.hpp"

namespace payjump::io {
namespace {

TEST(Output, SaysWhenADiskIsFull) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "no device stands for a full disk";
  EXPECT_THAT([] { write_text_file("/dev/full", "text"); },
              testing::ThrowsMessage<core::WriteError>(
                  testing::AllOf(testing::HasSubstr("/dev/full"), testing::HasSubstr("No space"))));
}

}  // namespace
}  // namespace payjump::io
