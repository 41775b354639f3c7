#include "engine/exact/lattice.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace payjump::engine {
namespace {

TEST(Lattice, RanksEveryStateOnceAndFindsItsParents) {
  const std::vector<StackClass> classes{{1, 1}, {2, 3}, {3, 1}, {4, 2}, {5, 4}};
  const Lattice lattice(classes, 100);
  ASSERT_EQ(lattice.levels(), 12);
  std::size_t states = 0;
  for (std::size_t level = 0; level < lattice.levels(); ++level) {
    Lattice::State state = lattice.state_at(level, 0);
    for (std::size_t rank = 0; rank < static_cast<std::size_t>(lattice.states(level));
         ++rank, ++states) {
      if (rank > 0) {
        const Lattice::State before = state;
        lattice.advance(state);
        ASSERT_LT(before, state);
      }
      ASSERT_EQ(state, lattice.state_at(level, rank));
      std::size_t finishers = 0;
      lattice.for_each_parent(state, level, rank, [&](std::size_t index, std::size_t parent_rank) {
        Lattice::State parent = state;
        finishers += parent[index]--;
        EXPECT_EQ(parent, lattice.state_at(level - 1, parent_rank));
      });
      ASSERT_EQ(finishers, level);
    }
  }
  EXPECT_EQ(states, 2 * 4 * 2 * 3 * 5);
}

}  // namespace
}  // namespace payjump::engine
