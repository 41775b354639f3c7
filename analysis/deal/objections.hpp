#pragma once

#include <payjump/deal.hpp>
#include <payjump/spot.hpp>

namespace payjump::analysis {

/// What a deal is made on. The field is the spot's.
struct DealBasis {
  const Spot& spot;
  const Field& field;
  DealTerms terms;
};

/// Warns if a deal gives someone more than they could win, less than they are sure of, or less than
/// a shorter stack.
void warn_of_objections(const DealBasis& basis, DealRule rule, const Deal& deal,
                        DiagnosticSink sink);

}  // namespace payjump::analysis
