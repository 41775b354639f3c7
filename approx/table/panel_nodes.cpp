#include <algorithm>
#include <cmath>

#include "approx/fitted.hpp"
#include "approx/table/table_nodes.hpp"
#include "core/numeric/chebyshev.hpp"

namespace payjump::approx {
namespace {

constexpr double kLongestPanel = 2;

/// The nodes that interpolate a panel of slow time. The factor is a positive mixture of
/// x^m exp(-x) / m! for m under 10, and this is fitted to the worst of those.
std::size_t nodes_in_panel(double length, double log_accuracy) {
  const double nodes =
      1 + log_accuracy * (kPanelPerAccuracy + kPanelPerAccuracyAndRoot * std::sqrt(length)) +
      length * (kPanelPerLength + kPanelPerLengthAndAccuracy * log_accuracy);
  return std::min(static_cast<std::size_t>(nodes + 1), core::ChebyshevNodes::kMost);
}

}  // namespace

/// Interpolating the seats' factor moves each fine node's prizes onto its panel's few nodes.
TableNodes panel_nodes(std::span<const TableNode> fine, const TableShape& table,
                       double log_accuracy) {
  const SlowTime slow(table.chips);
  const double whole = slow.at(fine.back().time);
  const double panels = std::ceil(whole / kLongestPanel);
  const double length = whole / panels;
  const core::ChebyshevNodes& nodes =
      core::ChebyshevNodes::of(nodes_in_panel(length, log_accuracy));

  TableNodes coarse;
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

}  // namespace payjump::approx
