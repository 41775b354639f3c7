#include "engine/exact/lattice.hpp"

#include <algorithm>
#include <bit>

namespace payjump::engine {

Lattice::Lattice(std::span<const StackClass> classes, std::size_t levels) : classes_(classes) {
  std::size_t players = 0;
  for (const StackClass& each : classes) players += each.players;
  levels_ = std::min(levels, players + 1);
  ways_to_take_fewer_.resize((classes.size() + 1) * (levels_ + 1));
  std::fill_n(ways_to_take_fewer_.rbegin(), levels_, 1.0);  // no classes take none, in one way
  for (std::size_t index = classes.size(); index-- > 0;) {
    double* fewer_than = &ways_to_take_fewer_[index * (levels_ + 1)];
    for (std::size_t level = 0; level < levels_; ++level) {
      const double exactly = ways(index + 1, level, std::min(level, classes[index].players) + 1);
      fewer_than[level + 1] = std::min(fewer_than[level] + exactly, 1e300);
    }
  }
}

Lattice::State Lattice::state_at(std::size_t level, std::size_t rank) const {
  State state(classes_.size());
  auto ahead = static_cast<double>(rank);
  for (std::size_t index = 0, left = level; left > 0; left -= state[index++]) {
    for (std::size_t step = std::bit_floor(left); step > 0; step /= 2) {
      const std::size_t more = state[index] + step;
      if (more <= left && ways(index + 1, left, more) <= ahead) state[index] = more;
    }
    ahead -= ways(index + 1, left, state[index]);
  }
  return state;
}

void Lattice::advance(State& state) const {
  // The last class that can take a place from a later one does so; the rest go as late as they can.
  std::size_t index = state.size() - 1;
  std::size_t freed = 0;
  for (; freed == 0 || state[index] == classes_[index].players; --index) {
    freed += state[index];
    state[index] = 0;
  }
  ++state[index];
  --freed;
  for (index = state.size() - 1; freed > 0; freed -= state[index--]) {
    state[index] = std::min(freed, classes_[index].players);
  }
}

}  // namespace payjump::engine
