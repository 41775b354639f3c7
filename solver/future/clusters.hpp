#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "solver/future/table_state.hpp"

namespace payjump::solver {

/// Gathers tables that are alike, so that one can be played for them all. Those with the same live
/// seats and button are halved, as in a k-d tree, until each part is light or narrow. A part's
/// weighted mean stands for it, so the errors of its members cancel to first order.
class Clusters {
 public:
  /// A stack is measured by the logarithm of its big blinds plus 1, and a bounty in `bounty_unit`.
  struct Scale {
    double big_blind = 1;
    double bounty_unit = 1;
  };

  /// `pruning` is FutureOptions'. Tables with no hand to play are left out.
  Clusters(std::span<const TableState> tables, Scale scale, double pruning, unsigned threads);

  [[nodiscard]] std::span<const TableState> means() const { return means_; }

  /// The mean whose part a table falls in, unless none had its seats and button.
  [[nodiscard]] std::optional<std::size_t> find(const TableState& table) const;

 private:
  /// A split, whose lower side comes next; or with no upper side, a part, numbered by its `axis`.
  struct Cut {
    double bound = 0;
    std::uint32_t axis = 0;
    std::uint32_t upper = 0;
  };
  struct Tree {
    std::vector<Cut> cuts;
    std::size_t first_mean = 0;
  };
  class Builder;

  std::map<unsigned, Tree> trees_;
  std::vector<TableState> means_;
};

}  // namespace payjump::solver
