#pragma once

#include <cstddef>
#include <payjump/options.hpp>
#include <span>

#include "validation/reference/errors.hpp"

namespace payjump::validation {

/// A row of data/published/hrc_apd.csv: stacks 1 to `players`, and prizes `paid` down to 1.
struct PublishedRow {
  std::size_t players;
  std::size_t paid;
  double full_mean, full_max, fast_mean, fast_max, previous_mean, previous_max;

  /// In percent, for the model that stands opposite `full`, `fast` or `compressed`.
  [[nodiscard]] Errors apd(Method method) const;
};

/// By the share that is paid, and then by the size of the field.
std::span<const PublishedRow> published_rows();

}  // namespace payjump::validation
