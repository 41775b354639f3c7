#include "approx/spectral/inverse_transform.hpp"

#include <Eigen/Core>
#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

namespace payjump::approx {

void add_inverse_transforms(const CountSpectra& spectra, std::size_t counts, double* chances,
                            std::size_t stride) {
  const auto period = static_cast<double>(spectra.period);
  std::vector<std::complex<double>> roots(spectra.period);
  for (std::size_t root = 0; root < roots.size(); ++root) {
    roots[root] = std::polar(1 / period, 2 * std::numbers::pi * static_cast<double>(root) / period);
  }

  const auto parts = static_cast<Eigen::Index>(2 * spectra.angles);
  Eigen::MatrixXd waves(static_cast<Eigen::Index>(counts), parts);
  for (Eigen::Index part = 0; part < parts; part += 2) {
    const double mirrors = part == 0 ? 1 : 2;
    for (Eigen::Index count = 0; count < waves.rows(); ++count) {
      const std::complex<double> wave = mirrors * roots[part / 2 * count % roots.size()];
      waves(count, part) = wave.real();
      waves(count, part + 1) = wave.imag();
    }
  }

  const auto rows = static_cast<Eigen::Index>(spectra.values.size()) / parts;
  const Eigen::OuterStride<> apart(static_cast<Eigen::Index>(stride));
  Eigen::Map<Eigen::MatrixXd, 0, Eigen::OuterStride<>>(chances, waves.rows(), rows, apart)
      .noalias() += waves * Eigen::Map<const Eigen::MatrixXd>(spectra.values.data(), parts, rows);
}

}  // namespace payjump::approx
