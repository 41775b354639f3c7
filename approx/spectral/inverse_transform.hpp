#pragma once

#include <cstddef>
#include <span>

namespace payjump::approx {

/// Spectra of counts, one after another, each a real and an imaginary part for each angle.
struct CountSpectra {
  std::span<const double> values;
  std::size_t angles = 0;
  std::size_t period = 0;
};

/// Adds the chances of each spectrum's first `counts` counts to a row of its own. The rows start at
/// `chances`, and are `stride` apart.
void add_inverse_transforms(const CountSpectra& spectra, std::size_t counts, double* chances,
                            std::size_t stride);

}  // namespace payjump::approx
