#pragma once

#include <array>
#include <payjump/deal.hpp>

#include <payjump/spot.hpp>
#include "io/write/json_writer.hpp"
#include "io/write/output.hpp"

namespace payjump::io {

inline constexpr std::array kDealRules{DealRule::icm, DealRule::chip, DealRule::saver,
                                       DealRule::even};

/// The deals of every rule, side by side.
struct DealReport {
  const Spot& spot;
  const Field& field;
  DealTerms terms;
  std::array<Deal, kDealRules.size()> deals;  ///< In the order of kDealRules.
  bool all_rows = false;

  /// Sentences on what the deals cover, and on what they leave out.
  [[nodiscard]] std::vector<std::string> notes() const;

  void write_table(Output& out) const;
  void write_csv(Output& out) const;
  void write_keys(JsonWriter& json) const;
};

}  // namespace payjump::io
