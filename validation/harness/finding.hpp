#pragma once

#include <cstddef>
#include <optional>
#include <payjump/equities.hpp>
#include <payjump/sampling.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "validation/reference/errors.hpp"

// What the harness learns. Every APD (absolute percentage deviation) is in percent.

namespace payjump::validation {

enum class Reference { precise, sampled, closed_form };

std::string_view to_string(Reference reference);

/// How one method did on one spot.
struct Verdict {
  Method method = Method::full;  ///< As it was asked for.
  Errors apd;
  std::optional<double> promised_apd = std::nullopt;

  /// Sampling noise is far larger than a promise, so this is never judged against a sample.
  bool kept_promise = true;

  std::optional<Errors> published_apd = std::nullopt;
};

/// How far a sampled reference can be trusted.
struct SamplingNoise {
  SamplingSummary summary;

  /// The plain tournaments that it would take to know the least helped player as well.
  double plain_equivalent = 0;

  /// What an exact method would show against it.
  Errors apd;
};

/// One spot, and how each method did on it.
struct Finding {
  std::string group;
  std::string spot;
  std::size_t players = 0;
  std::size_t paid = 0;
  Reference reference = Reference::precise;
  std::optional<SamplingNoise> noise = std::nullopt;
  std::vector<Verdict> verdicts = {};

  /// For a published row: what an exact method would show against a sample the size of HRC's.
  std::optional<Errors> published_noise = std::nullopt;

  std::optional<Errors> yours = std::nullopt;  ///< The APD of a model that is scored.

  /// Null if the method did not run.
  [[nodiscard]] const Verdict* verdict(Method method) const;

  [[nodiscard]] bool is_published() const { return verdicts.front().published_apd.has_value(); }
};

Errors in_percent(Errors errors);

/// Holds what `method` returned to its promise, given its errors against the true equities.
Verdict judge(Method method, const Equities& result, Errors errors);

/// A line for each promise that was broken.
std::vector<std::string> broken_promises(std::span<const Finding> findings);

}  // namespace payjump::validation
