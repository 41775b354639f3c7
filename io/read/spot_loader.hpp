#pragma once

#include <optional>
#include <payjump/read.hpp>
#include <string_view>

#include "io/read/formats/spot_json.hpp"

namespace payjump::io {

int readers_of_standard_input(const ReadOptions& options);

/// As read_spot, with an account of the reading.
SpotLine load_spot(const ReadOptions& options, DiagnosticSink sink);

/// Every hand of a history, or those that the options choose, and no spot.
SpotLine load_history(const ReadOptions& options, DiagnosticSink sink);

/// The same, with each hand's table completed as complete_tournament does it.
SpotLine load_tournament(const ReadOptions& options, bool in_field, DiagnosticSink sink);

/// Reads lines of JSON as spots, and completes each from the options, whose `file` it does not
/// read.
class SpotLineReader {
 public:
  /// Reads the options' stacks and payouts, once.
  SpotLineReader(ReadOptions options, DiagnosticSink sink);

  /// As read_spot. Any number of threads may call it at once.
  [[nodiscard]] SpotLine read(std::string_view line, DiagnosticSink sink) const;

 private:
  ReadOptions options_;
  Reading given_;  ///< How these two were written.
  std::optional<Spot> given_stacks_;
  std::optional<Spot> given_payouts_;
};

}  // namespace payjump::io
