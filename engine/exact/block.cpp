#include "engine/exact/block.hpp"

namespace payjump::engine {

Block::Block(const Lattice& lattice) {
  const auto classes = lattice.classes();
  for (std::size_t level = 0; level < lattice.levels(); ++level) {
    const auto states = static_cast<std::size_t>(lattice.states(level));
    Lattice::State state = lattice.state_at(level, 0);
    for (std::size_t rank = 0; rank < states; ++rank) {
      if (rank > 0) lattice.advance(state);
      const auto left = [&](std::size_t index) {
        return static_cast<double>(classes[index].players - state[index]);
      };
      lattice.for_each_parent(state, level, rank, [&](std::size_t index, std::size_t parent) {
        steps.push_back(
            {level_starts[level - 1] + parent, (left(index) + 1) * classes[index].stack});
      });
      step_starts.push_back(steps.size());
      double chips = 0;
      for (std::size_t index = 0; index < classes.size(); ++index) {
        players_left.push_back(left(index));
        chips += left(index) * classes[index].stack;
      }
      chips_left.push_back(chips);
    }
    level_starts.push_back(chips_left.size());
  }
}

}  // namespace payjump::engine
