#include "core/platform/memory.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>

#include "core/platform/parallel.hpp"

namespace payjump::core {
namespace {

/// Whether another thread's claim would have to wait.
bool must_wait(double bytes) {
  bool waited = false;
  std::thread([&] {
    const Cancellable give_up([] { throw std::length_error("waiting"); });
    try {
      const MemoryClaim claim(bytes);
    } catch (const std::length_error&) {
      waited = true;
    }
  }).join();
  return waited;
}

TEST(MemoryClaims, ShareOneBudgetUntilTheOutermostEnds) {
  constexpr double kMostOfIt = 3e9;
  {
    const MemoryClaim line;
    EXPECT_FALSE(must_wait(kMostOfIt));
    { const MemoryClaim first(kMostOfIt); }
    EXPECT_TRUE(must_wait(kMostOfIt));
    EXPECT_FALSE(must_wait(kSurelyFits));
    const MemoryClaim never_waits_for_itself(kMostOfIt);
  }
  EXPECT_FALSE(must_wait(kMostOfIt));
}

}  // namespace
}  // namespace payjump::core
