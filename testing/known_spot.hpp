#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <payjump/payjump.h>

#include <array>

// For tests: three players whose answers are simple fractions, and matchers for C's results.
namespace payjump::c {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using Three = std::array<double, 3>;
using Nine = std::array<double, 9>;

inline constexpr Three kStacks{5000, 3000, 2000};
inline constexpr Three kPayouts{500, 300, 200};
inline constexpr Three kEquities{5375.0 / 14, 327.5, 2020.0 / 7};
inline constexpr Nine kPlaces{0.5, 19.0 / 56, 9.0 / 56, 0.3, 0.375, 0.325, 0.2, 2.0 / 7, 18.0 / 35};

inline auto is_near(const auto& expected) {
  return testing::Pointwise(testing::DoubleNear(1e-8), expected);
}

MATCHER_P(IsRefusedWith, words, "") {
  *result_listener << payjump_last_error();
  return arg == PAYJUMP_INVALID_INPUT && testing::Value(payjump_last_error(), HasSubstr(words));
}

inline int equities_with(const void* options, Three& equities, const Three& stacks = kStacks) {
  return payjump_equities(stacks.data(), 3, kPayouts.data(), 3,
                          static_cast<const payjump_options*>(options), equities.data());
}

}  // namespace payjump::c
