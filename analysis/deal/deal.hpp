#pragma once

#include <functional>
#include <payjump/deal.hpp>
#include <vector>

namespace payjump::analysis {

/// The relative error of a few operations on decimal amounts.
inline constexpr double kArithmeticNoise = 1e-15;

/// What a rule gives each live player before rounding, and how far off that may be, relatively.
struct FairShares {
  std::vector<double> values;
  double noise = kArithmeticNoise;
};

/// From the live stacks, and the prizes that are split.
using Fairness = std::function<FairShares(const std::vector<double>&, const Payouts&)>;

/// All that is left to play for, by any place.
double all_left(const DealTerms& terms);

/// The prizes of so many live players, less that. Throws InvalidInput if one is too small for it.
std::vector<double> prizes_to_split(std::span<const double> prizes, std::size_t players,
                                    const DealTerms& terms);

/// Throws InvalidInput unless the amounts come to what any rule would pay out.
Deal agreed_deal(const Field& field, const Payouts& payouts, const DealTerms& terms,
                 std::span<const double> amounts);

/// As deal(), by any rule.
Deal deal_by(const Field& field, const Payouts& payouts, const DealTerms& terms,
             const Fairness& fairness);

}  // namespace payjump::analysis
