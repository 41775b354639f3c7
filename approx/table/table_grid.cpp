#include "approx/table/table_grid.hpp"

#include <algorithm>
#include <cmath>

#include "approx/fitted.hpp"
#include "approx/table/table_nodes.hpp"
#include "core/numeric/chebyshev.hpp"
#include "core/platform/parallel.hpp"

namespace payjump::approx {

namespace {

/// Whatever the seats hold, their own factor of the integrand is smooth in this measure of time.
class SlowTime {
 public:
  explicit SlowTime(double chips) : unit_(4 / chips) {}
  [[nodiscard]] double at(double time) const { return std::log1p(time / unit_); }
  [[nodiscard]] double time_at(double slow) const { return unit_ * std::expm1(slow); }

 private:
  double unit_;
};

constexpr double kLongestPanel = 2;

/// The nodes that interpolate a panel of slow time. The factor is a positive mixture of
/// x^m exp(-x) / m! for m under 10, and this is fitted to the worst of those.
std::size_t panel_nodes(double length, double log_accuracy) {
  const double nodes =
      1 + log_accuracy * (kPanelPerAccuracy + kPanelPerAccuracyAndRoot * std::sqrt(length)) +
      length * (kPanelPerLength + kPanelPerLengthAndAccuracy * log_accuracy);
  return std::min(static_cast<std::size_t>(nodes + 1), core::ChebyshevNodes::kMost);
}

/// Interpolating the seats' factor moves each fine node's prizes onto its panel's few nodes.
std::vector<TableNode> coarsened(std::span<const TableNode> fine, double chips,
                                 double log_accuracy) {
  const SlowTime slow(chips);
  const double whole = slow.at(fine.back().time);
  const double panels = std::ceil(whole / kLongestPanel);
  const double length = whole / panels;
  const core::ChebyshevNodes& nodes = core::ChebyshevNodes::of(panel_nodes(length, log_accuracy));

  std::vector<TableNode> coarse;
  for (int panel = 0; !fine.empty(); ++panel) {
    const double end = panel + 1 < panels ? slow.time_at((panel + 1) * length) : fine.back().time;
    const std::span members(fine.begin(),
                            std::ranges::upper_bound(fine, end, {}, &TableNode::time));
    fine = fine.subspan(members.size());
    if (members.size() <= nodes.size()) {
      coarse.insert(coarse.end(), members.begin(), members.end());
      continue;
    }
    const std::size_t first = coarse.size();
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      coarse.push_back({.time = slow.time_at((panel + (nodes[node] + 1) / 2) * length)});
    }
    std::array<double, core::ChebyshevNodes::kMost> shares{};
    for (const TableNode& member : members) {
      nodes.shares(2 * (slow.at(member.time) / length - panel) - 1, shares);
      for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (std::size_t finished = 0; finished < core::kMaxSeats; ++finished) {
          coarse[first + node].prizes[finished] += shares[node] * member.prizes[finished];
        }
      }
    }
  }
  return coarse;
}

}  // namespace

TableGrid::TableGrid(const core::LiveStacks& rest, std::size_t seats, double chips,
                     const core::Ladder& ladder, const ErrorBudget& budget) {
  const std::vector<TableNode> nodes =
      coarsened(fine_table_nodes(rest, seats, chips, ladder, budget), chips, budget.grid());
  nodes_ = nodes.size();
  rows_.resize(core::pieces(nodes_, kBlock) * (1 + seats));
  for (std::size_t node = 0; node < nodes_; ++node) {
    const auto block = std::span(rows_).subspan(node / kBlock * (1 + seats));
    block[0].nodes[node % kBlock] = nodes[node].time;
    for (std::size_t finished = 0; finished < seats; ++finished) {
      block[1 + finished].nodes[node % kBlock] = nodes[node].prizes[finished];
    }
  }
}

}  // namespace payjump::approx
