#include "bindings/c/status.hpp"

#include <new>
#include <stdexcept>
#include <string>
#include <thread>

#include "testing/known_spot.hpp"

namespace payjump::c {
namespace {

TEST(CStatus, EveryExceptionBecomesOne) {
  EXPECT_EQ(status_of([] { throw std::bad_alloc(); }), PAYJUMP_OUT_OF_MEMORY);
  EXPECT_EQ(status_of([] { throw 1; }), PAYJUMP_INTERNAL_ERROR);
  EXPECT_EQ(status_of([] { throw std::logic_error(std::string(9999, 'x')); }),
            PAYJUMP_INTERNAL_ERROR);
  EXPECT_EQ(payjump_last_error(), std::string(511, 'x'));
}

TEST(CStatus, EachThreadHasItsOwnMessage) {
  Three equities{};
  ASSERT_THAT(equities_with(nullptr, equities, {-1, 2, 3}), IsRefusedWith("1st"));
  std::thread([&] {
    EXPECT_STREQ(payjump_last_error(), "");
    EXPECT_THAT(equities_with(nullptr, equities, {1, 2, -3}), IsRefusedWith("3rd"));
  }).join();
  EXPECT_THAT(payjump_last_error(), HasSubstr("1st"));
}

}  // namespace
}  // namespace payjump::c
