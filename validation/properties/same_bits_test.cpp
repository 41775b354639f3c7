// Neither threads, nor neighbours in a batch, nor calls at the same time change a bit.

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include <future>
#include <payjump/equities.hpp>
#include <payjump/places.hpp>
#include <payjump/table.hpp>

#include "testing/property.hpp"
#include "validation/reference/shapes.hpp"

namespace payjump::validation {
namespace {

using Values = std::vector<double>;

/// Runs in an arena of five threads, however few cores there are.
void assert_same_on_any_threads(const std::function<Values(unsigned)>& solve) {
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, 5);
  tbb::task_arena arena(5);
  assert_error_within(0, "the thread count", [&] {
    const Values alone = solve(1);
    return arena.execute([&] { return solve(2) == alone && solve(0) == alone ? 0.0 : 1.0; });
  });
}

auto equities_on_any_threads(Method method) {
  return [method](RandomSpots& random, std::size_t players) {
    const Field field(random.stacks(players));
    const Payouts payouts(random.falling_prizes(players));
    assert_same_on_any_threads([&](unsigned threads) {
      return equities(field, payouts, {.method = method, .threads = threads}).values;
    });
  };
}

TEST(SameBits, ForEquitiesOnAnyThreads) {
  for_random_spots(8, {2, 600}, equities_on_any_threads(Method::automatic));
  for_random_spots(3, {10'000, 150'000}, equities_on_any_threads(Method::automatic));
  for_random_spots(2, {10'000, 150'000}, equities_on_any_threads(Method::fast));
  for_random_spots(4, {16, 19}, equities_on_any_threads(Method::exact));
}

TEST(SameBits, ForPlacesOnAnyThreads) {
  for_random_spots(4, {2, 400}, [](RandomSpots& random, std::size_t players) {
    const Field field(random.stacks(players));
    assert_same_on_any_threads([&](unsigned threads) {
      return place_probabilities(field, Payouts({1}), players, {.threads = threads}).values;
    });
  });
}

TEST(SameBits, ForAFieldWhateverItsNeighboursInABatch) {
  for_random_spots(16, {1, 24}, [](RandomSpots& random, std::size_t players) {
    const Payouts payouts(random.falling_prizes(players));
    std::vector<Values> fields(1 + random.below(players < 10 ? 600 : 40));
    Values stacks;
    for (Values& field : fields) {
      field = random.stacks(players);
      if (players > 1 && random.below(8) == 0) field[random.below(players)] = 0;
      stacks.insert(stacks.end(), field.begin(), field.end());
    }
    assert_same_on_any_threads([&](unsigned threads) {
      if (threads != 1) {
        return batch_equities(stacks, players, payouts, {.threads = threads}).values;
      }
      Values one_by_one;
      for (const Values& field : fields) {
        const Values values = batch_equities(field, players, payouts).values;
        one_by_one.insert(one_by_one.end(), values.begin(), values.end());
      }
      return one_by_one;
    });
  });
}

/// Eight threads make all the calls at once, each starting from a different one.
void expect_same_when_concurrent(const std::vector<std::function<Values()>>& calls) {
  std::vector<std::future<std::vector<Values>>> callers(8);
  for (std::size_t caller = 0; caller < callers.size(); ++caller) {
    callers[caller] = std::async(std::launch::async, [&calls, caller] {
      std::vector<Values> results(calls.size());
      for (std::size_t turn = 0; turn < 3 * calls.size(); ++turn) {
        results[(caller + turn) % calls.size()] = calls[(caller + turn) % calls.size()]();
      }
      return results;
    });
  }
  for (const auto& caller : callers) caller.wait();
  std::vector<Values> alone(calls.size());
  std::transform(calls.begin(), calls.end(), alone.begin(),
                 [](const auto& call) { return call(); });
  for (auto& caller : callers) EXPECT_TRUE(caller.get() == alone);
}

TEST(SameBits, ForCallsFromManyThreadsAtOnce) {
  std::vector<std::function<Values()>> calls;
  for (const std::size_t players : {3, 9, 16, 40, 300, 5'000}) {
    const Values stacks = shaped_stacks("typical", 3 * players);
    const Field field(shaped_stacks("wide", players));
    const Payouts payouts(shaped_prizes("tiered", players / 2));
    calls.emplace_back([=] { return equities(field, payouts).values; });
    calls.emplace_back([=] { return equities(field, payouts, {.method = Method::fast}).values; });
    calls.emplace_back([=] { return batch_equities(stacks, players, payouts).values; });
    calls.emplace_back([=] { return place_probabilities(field, payouts, 9).values; });
  }
  expect_same_when_concurrent(calls);
}

TEST(SameBits, ForOneTableSharedByManyThreads) {
  const Values seats = shaped_stacks("typical", 9, 2);
  RandomSpots random(1);
  for (const std::size_t others : {0, 142, 991}) {
    const Table table(seats, shaped_stacks("typical", others),
                      Payouts(shaped_prizes("tiered", 150)));
    std::vector<std::function<Values()>> calls(100);
    for (auto& call : calls) {
      call = [&table, outcome = random.outcome(seats)] {
        Values values(outcome.size());
        table.evaluate(outcome, values);
        return values;
      };
    }
    expect_same_when_concurrent(calls);
  }
}

}  // namespace
}  // namespace payjump::validation
