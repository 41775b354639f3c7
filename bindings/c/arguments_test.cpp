#include <cstddef>
#include <cstdint>

#include "testing/known_spot.hpp"

namespace payjump::c {
namespace {

// Compiled programs depend on these. A struct may only grow, at its end.
static_assert(sizeof(payjump_options) == 32 && offsetof(payjump_options, tolerance) == 16);
static_assert(sizeof(payjump_table_options) == 16 && sizeof(payjump_deal_terms) == 40);
static_assert(sizeof(payjump_bubble_options) == 40 && sizeof(payjump_sampling_summary) == 32);
static_assert(sizeof(payjump_sampling_options) == 72);

TEST(CEquities, NullPointersAndImpossibleCountsAreRefusedUnread) {
  const double* s = kStacks.data();
  const double* p = kPayouts.data();
  Three out{};
  EXPECT_THAT(payjump_equities(nullptr, 3, p, 3, nullptr, out.data()), IsRefusedWith("`stacks`"));
  EXPECT_THAT(payjump_equities(s, 3, nullptr, 3, nullptr, out.data()), IsRefusedWith("`payouts`"));
  EXPECT_THAT(payjump_equities(s, 3, p, 3, nullptr, nullptr), IsRefusedWith("`equities`"));
  EXPECT_THAT(payjump_equities(s, 0, p, 3, nullptr, out.data()), IsRefusedWith("no players"));
  EXPECT_THAT(payjump_equities(s, SIZE_MAX, p, 3, nullptr, out.data()), IsRefusedWith("limit"));
  EXPECT_THAT(payjump_batch_equities(s, SIZE_MAX, 3, p, 3, nullptr, out.data()),
              IsRefusedWith("cannot hold"));
}

TEST(COptions, AShorterStructIsReadOnlyToItsSize) {
  const payjump_options options{offsetof(payjump_options, tolerance), 0, 0, -1, nullptr};
  Three equities{};
  EXPECT_EQ(equities_with(&options, equities), PAYJUMP_OK);
}

TEST(COptions, AStructWithNoSizeIsRefusedAndNothingIsWritten) {
  const auto is_refused = IsRefusedWith("`size` is 0, but it must be set to the `sizeof`");
  const payjump_options options{};
  Three equities{};
  EXPECT_THAT(equities_with(&options, equities), is_refused);
  payjump_sampling_summary summary{};
  EXPECT_THAT(payjump_sample_equities(kStacks.data(), 3, kPayouts.data(), 3, nullptr,
                                      equities.data(), nullptr, &summary),
              is_refused);
  EXPECT_EQ(equities, Three{});
  EXPECT_EQ(summary.samples, 0);
}

TEST(COptions, ALongerStructIsRefusedOnlyIfItsNewMembersAreSet) {
  struct {
    payjump_options known;
    double added;
  } later{{sizeof later, 0, 0, 0, nullptr}, 0};
  Three equities{};
  EXPECT_EQ(equities_with(&later, equities), PAYJUMP_OK);
  later.added = 1;
  EXPECT_THAT(equities_with(&later, equities), IsRefusedWith("does not know"));
  later.known.size = 3;
  EXPECT_THAT(equities_with(&later, equities), IsRefusedWith("`size` is 3"));
}

}  // namespace
}  // namespace payjump::c
