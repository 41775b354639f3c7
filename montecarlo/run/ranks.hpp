#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/platform/process.hpp"

namespace payjump::montecarlo {

/// The processes that share a run. The first leads; all must make the same calls in the same order.
class Ranks {
 public:
  virtual ~Ranks() = default;

  [[nodiscard]] virtual std::size_t count() const = 0;

  /// This process's number, from 0.
  [[nodiscard]] virtual std::size_t own() const = 0;

  /// Gives every rank the leader's words.
  virtual void broadcast(std::span<std::uint64_t> words) = 0;

  /// Every rank has `size` values at the start of `values`. The leader's are followed by room for
  /// the others', which arrive there in the order of the ranks.
  virtual void gather(double* values, std::size_t size) = 0;
};

}  // namespace payjump::montecarlo

/// The MPI module's one symbol. It starts MPI, and the caller owns what it returns. That is null
/// under the launcher of another MPI, where each rank would find itself alone.
extern "C" __attribute__((visibility("default"))) payjump::montecarlo::Ranks* payjump_join_launch(
    payjump::core::Launch::Launcher launcher);
