// Interpolation must follow the seats' factor everywhere, but only its integral against the prizes
// matters. Gauss's rule for those prizes has twice the degree, and is trusted only once tested.
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

#include "approx/table/table_nodes.hpp"
#include "approx/table/transforms.hpp"

namespace payjump::approx {
namespace {

constexpr std::size_t kMostGaussNodes = 192;

/// These nodes do best if time turns logarithmic later than for the panels. It costs no accuracy.
constexpr double kGaussStretch = 4;

/// The polynomials in slow time that are orthogonal under the prizes' sizes, by Stieltjes's
/// procedure.
class PrizePolynomials {
 public:
  PrizePolynomials(std::span<const TableNode> fine, const TableShape& table)
      : slow_(table.chips / kGaussStretch), at_(fine.size()), prizes_(fine.size(), table.seats) {
    for (std::size_t node = 0; node < fine.size(); ++node) {
      at_[node] = slow_.at(fine[node].time);
      prizes_.row(node) =
          Eigen::RowVectorXd::Map(fine[node].prizes.data(), table.seats) / lift(at_[node]);
    }
    sizes_ = prizes_.cwiseAbs().rowwise().sum();
    first_ = 1 / std::sqrt(sizes_.sum());
    below_ = Eigen::ArrayXd::Zero(at_.size());
    values_ = below_ + first_;
  }

  /// Gauss's nodes, with each column of prizes shared among them so as to keep its moments.
  TableNodes rule(std::size_t count) {
    while (centres_.size() < count) add_degree();
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> roots;
    roots.computeFromTridiagonal(Eigen::VectorXd::Map(centres_.data(), count),
                                 Eigen::VectorXd::Map(links_.data() + 1, count - 1),
                                 Eigen::EigenvaluesOnly);
    const Eigen::ArrayXd at = roots.eigenvalues();
    Eigen::ArrayXXd values(count, count + 1);
    values.col(0) = 0;
    values.col(1) = first_;
    for (std::size_t degree = 1; degree < count; ++degree) {
      values.col(degree + 1) = ((at - centres_[degree - 1]) * values.col(degree) -
                                links_[degree - 1] * values.col(degree - 1)) *
                               (1 / links_[degree]);
    }
    const auto moments = Eigen::MatrixXd::Map(moments_.data(), prizes_.cols(), count);
    const Eigen::MatrixXd shared = moments * values.matrix().rightCols(count).transpose();
    const Eigen::ArrayXd norms = values.square().rowwise().sum();
    TableNodes nodes(count);
    for (std::size_t node = 0; node < count; ++node) {
      nodes[node].time = slow_.time_at(at[node]);
      Eigen::VectorXd::Map(nodes[node].prizes.data(), shared.rows()) =
          shared.col(node) * (lift(at[node]) / norms[node]);
    }
    return nodes;
  }

 private:
  /// Moves part of a node's width to the seats' factor, which evens out both.
  static double lift(double slow) { return std::exp(slow); }

  void add_degree() {
    const Eigen::VectorXd moments = prizes_.transpose() * values_.matrix();
    moments_.insert(moments_.end(), moments.begin(), moments.end());
    centres_.push_back((sizes_ * at_ * values_.square()).sum());
    below_ = (at_ - centres_.back()) * values_ - links_.back() * below_;
    links_.push_back(std::sqrt((sizes_ * below_.square()).sum()));
    below_ *= 1 / links_.back();
    below_.swap(values_);
  }

  SlowTime slow_;
  Eigen::ArrayXd at_;
  Eigen::MatrixXd prizes_;
  Eigen::ArrayXd sizes_;
  double first_ = 0;
  Eigen::ArrayXd below_;  ///< The last two polynomials, at the fine nodes.
  Eigen::ArrayXd values_;
  std::vector<double> centres_;
  std::vector<double> links_{0};
  std::vector<double> moments_;  ///< Of each column of prizes, degree after degree.
};

/// The chance that r seats have finished and another has not is a positive mixture of
/// t^r exp(-rate t), at rates up to the seats' chips. A rule that integrates each of those against
/// the prizes to a relative error gives every seat's equity to that error, whatever the stacks.
class RuleTest {
 public:
  RuleTest(const TableNodes& trusted, const TableShape& table)
      : table_(table), least_(1 / trusted.back().time) {
    // A rule's error changes sign about once for each of its nodes.
    rates_.resize(3 * trusted.size());
    const double span = std::log1p(table.chips / least_);
    for (std::size_t index = 0; index < rates_.size(); ++index)
      rates_[index] = least_ * std::expm1(span * index / (rates_.size() - 1.0));
    wanted_ = transforms(trusted, rates_, least_);
  }

  /// The worst, or NaN for a rule that has broken down.
  [[nodiscard]] double error_of(const TableNodes& nodes) const {
    const std::vector<SeatValues> got = transforms(nodes, rates_, least_);
    double worst = 0;
    for (std::size_t index = 0; index < rates_.size(); ++index) {
      const double pace = rates_[index] + least_;
      double of_limit = 1 / pace;
      // An error also passes if it is small beside the term with no seat finished, even at the
      // most weight that the stacks can give it. That term has the highest rate alone.
      double unlikely = std::abs(wanted_.back()[0]) / table_.seats;
      for (std::size_t finished = 0; finished < table_.seats; ++finished) {
        const double wanted = wanted_[index][finished];
        const double miss = std::abs(got[index][finished] - wanted);
        if (std::isnan(miss)) return miss;
        const double whole =
            std::abs(wanted) + std::abs(table_.limits[finished]) * of_limit + unlikely;
        if (miss > worst * whole && (finished > 0 || index + 1 == rates_.size()))
          worst = miss / whole;
        of_limit *= finished + 1.0;
        unlikely *= (finished + 1) * pace / table_.chips * (table_.seats - 1.0) /
                    std::max(1.0, table_.seats - 1.0 - finished);
      }
    }
    return worst;
  }

 private:
  const TableShape& table_;
  double least_;
  std::vector<double> rates_;
  std::vector<SeatValues> wanted_;
};

}  // namespace

TableNodes gauss_nodes(std::span<const TableNode> fine, const TableNodes& panels,
                       const TableShape& table, double log_accuracy) {
  constexpr int kMostTries = 3;
  TableNodes best = panels;
  std::size_t count = (panels.size() + 1) / 2;
  if (count > kMostGaussNodes) return best;
  PrizePolynomials polynomials(fine, table);
  const RuleTest test(panels, table);
  std::size_t too_few = 1;
  for (int tries = 0; tries < kMostTries && count > too_few && count < best.size(); ++tries) {
    TableNodes nodes = polynomials.rule(count);
    const double accuracy = -std::log(test.error_of(nodes));
    if (!(accuracy > 1)) break;
    if (accuracy >= log_accuracy) {
      best = std::move(nodes);
    } else {
      too_few = count;
    }
    // The digits grow about as the nodes do.
    count = std::max<std::size_t>(too_few + 1, std::ceil(count * log_accuracy / accuracy));
  }
  return best;
}

}  // namespace payjump::approx
