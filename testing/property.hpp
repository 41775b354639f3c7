#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "core/wording.hpp"
#include "testing/every_target.hpp"
#include "testing/random_spots.hpp"

// For tests. RC_PARAMS="seed=7 max_success=5000" tries other spots, and fifty times as many.

namespace payjump::validation {

struct FieldSizes {
  std::size_t least = 1;
  std::size_t most = 1;
};

/// Checks a property of `cases` random spots. RapidCheck shrinks a failing one's number of players.
inline void for_random_spots(int cases, FieldSizes sizes,
                             const std::function<void(RandomSpots&, std::size_t)>& property) {
#ifdef PAYJUMP_SANITIZED
  cases /= 8;
#endif
  if (!std::getenv("RC_PARAMS")) ::putenv(const_cast<char*>("RC_PARAMS=seed=1"));
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  params.maxSuccess = std::max(1, cases * params.maxSuccess / 100);
  rc::detail::TestMetadata metadata;
  metadata.id = testing::UnitTest::GetInstance()->current_test_info()->name();
  params.seed += metadata.id.size() << 32;  // Or all properties would see the same stacks.

  const auto result = rc::detail::checkTestable(
      [&] {
        const auto whole_range = [](const auto& values) { return rc::gen::resize(100, values); };
        const auto players = *whole_range(rc::gen::inRange(sizes.least, sizes.most + 1));
        RandomSpots random(*rc::gen::noShrink(whole_range(rc::gen::arbitrary<std::uint64_t>())));
        property(random, players);
      },
      metadata, params);
  if (result.is<rc::detail::SuccessResult>()) return;
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  ADD_FAILURE() << report.str();
}

/// Shows a list with every digit if the property fails, as a member of a JSON spot.
inline void log_list(const std::string& key, std::span<const double> values) {
  std::string text = '"' + key + "\": [";
  for (const double& value : values)
    text += (&value == values.data() ? "" : ", ") + core::spelled(value);
  RC_LOG() << text << "]\n";
}

/// Fails the property unless `error()` is at most `limit` on every vector target.
inline void assert_error_within(double limit, const std::string& what,
                                const std::function<double()>& error) {
  std::vector<double> errors;
  on_every_target([&] { errors.push_back(error()); });
  std::string text;
  for (const double each : errors) text += " " + core::spelled(each);
  if (!std::all_of(errors.begin(), errors.end(), [&](double each) { return each <= limit; })) {
    RC_FAIL(what + " may err by " + core::spelled(limit) + ", but by target, widest first:" + text);
  }
}

}  // namespace payjump::validation
